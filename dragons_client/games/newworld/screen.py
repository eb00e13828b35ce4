"""What every New World screen is: given a turn and a plan, it emits what the player wants."""

from collections.abc import Sequence

from PySide6.QtCore import Signal

from dragons_client.games.interface import Seat
from dragons_client.games.turns.screen import TurnScreen
from shared.games.newworld.plan import Plan
from shared.games.newworld.view import View


class Screen(TurnScreen):
    unit_wanted = Signal(int)
    """To the map, with that unit chosen."""
    colony_wanted = Signal(int)
    """Opens that colony's own screen."""

    view: View
    """Its chart has what acknowledged steps revealed. Its units stand where the turn found them."""
    plan: Plan
    seats: Sequence[Seat]

    def present(self, view: View, plan: Plan, seats: Sequence[Seat]) -> None:
        """Called before the screen is shown, and at every change while it is."""
        self.view, self.plan, self.seats = view, plan, seats
        self.refresh()
