"""What every Talisman screen is: given a month and a plan, it emits what the player wants."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QCoreApplication, Signal

from dragons_client.games.interface import Seat
from dragons_client.games.turns.screen import TurnScreen
from dragons_client.theme.heraldry import Arms
from shared.games.talisman.plan import Plan
from shared.games.talisman.view import View


@dataclass(frozen=True)
class Wizard:
    """Who sits in a seat. The name is a user's text."""

    name: str
    arms: Arms


def wizards_of(seats: Sequence[Seat]) -> list[Wizard]:
    """A spectator looks through the eyes of an extra seat after the last."""
    watcher = Wizard(QCoreApplication.translate("Talisman", "Spectator"), Arms(len(seats), len(seats)))
    return [*(Wizard(seat.name, seat.arms) for seat in seats), watcher]


class Screen(TurnScreen):
    quest_wanted = Signal(list, object)
    """Dragon ids, and the new goal or a dragon to hunt; None as the goal opens the Cave."""
    area_wanted = Signal(object)

    view: View
    plan: Plan
    wizards: Sequence[Wizard]

    def present(self, view: View, plan: Plan, wizards: Sequence[Wizard]) -> None:
        """Called before the screen is shown, and at every change while it is."""
        self.view, self.plan, self.wizards = view, plan, wizards
        self.refresh()
