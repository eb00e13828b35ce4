"""A Talisman table in a bare window, with a record of all that it tells the frame."""

from dragons_client.games.interface import Seat
from dragons_client.games.talisman.table import TalismanTable
from shared.games.talisman.edits import standing_plan
from shared.protocol.messages import TurnLog, TurnView
from tests.dragons_client.games.bare_frame import BareFrame, raw
from tests.dragons_client.games.talisman.map import scene

SEATS = [
    Seat(wizard.name, wizard.arms, controller, out)
    for wizard, controller, out in zip(
        scene.WIZARDS, ("player", "player", "bot", "bot"), (False, False, True, False), strict=True
    )
]


def turn(view, events=()):
    return TurnView(
        game_id=1,
        turn=view.month,
        seat=None if view.is_watchers else view.seat,
        seconds_left=None,
        view=raw(view),
        plan=raw(standing_plan(view)),
        revision=0,
        ready=False,
        log=[TurnLog(view.month, raw(list(events)))],
    )


class Sitting(BareFrame):
    def __init__(self, qtbot, view, events=(), seats=SEATS):
        super().__init__(qtbot, TalismanTable())
        self.table.show_seats(seats, True)
        self.show(view, events)
        self.open()

    def show(self, view, events=()):
        self.table.show_turn(turn(view, events))
