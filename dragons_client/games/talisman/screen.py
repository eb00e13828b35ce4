"""What every Talisman screen is: given a month and a plan, it emits what the player wants."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QCoreApplication, Signal
from PySide6.QtWidgets import QWidget

from dragons_client.games.interface import Seat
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


class Screen(QWidget):
    plan_edited = Signal(Plan)
    """The whole changed plan. ``present`` follows at once, with what was accepted of it."""
    refused = Signal(str)
    """A translated sentence on why what the player tried cannot be done."""
    quest_wanted = Signal(list, object)
    """Dragon ids, and the new goal or a dragon to hunt; None as the goal opens the Cave."""
    area_wanted = Signal(object)
    map_wanted = Signal(object)
    """Back to the map: centred on an area, or as it was for None."""

    view: View
    plan: Plan
    wizards: Sequence[Wizard]

    def present(self, view: View, plan: Plan, wizards: Sequence[Wizard]) -> None:
        """Called before the screen is shown, and at every change while it is."""
        self.view, self.plan, self.wizards = view, plan, wizards
        self.refresh()

    def refresh(self) -> None:
        """Shows ``view`` and ``plan``. It never rebuilds, moves or takes the focus from a control in use."""
        raise NotImplementedError

    def bottom_bar(self) -> QWidget | None:
        """The screen's own strip, about 88 px high, to the right of the frame's icons. Asked for once."""
        return None

    def commit(self) -> None:
        """Emits edits that were being held back. Called on leaving, on Ready and as the countdown ends."""
