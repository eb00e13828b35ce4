"""New World's table in a bare window, over a world that the test can play on."""

import msgspec

from dragons_client.games.newworld.table import NewWorldTable
from dragons_server.games.newworld.game import GAME
from shared.games.newworld.checking import standing_plan
from shared.protocol.messages import TurnLog, TurnView
from tests.dragons_client.games.bare_frame import BareFrame, raw
from tests.dragons_client.games.newworld import scenes


class Sitting(BareFrame):
    def __init__(self, qtbot, world, events=(), seat=0, seats=None):
        super().__init__(qtbot, NewWorldTable())
        self.world, self.steps = world, []
        self.table.stepped.connect(lambda: self.steps.append(self.plans[-1].steps))
        self.table.show_seats(seats or scenes.seats(len(world.nations)), True)
        self.show(events, seat)
        self.open()
        self.table.how_to_play.dismiss()

    def show(self, events=(), seat=0):
        view = GAME.watchers_view(self.world, False) if seat is None else GAME.view(self.world, seat)
        self.table.show_turn(
            TurnView(
                game_id=1,
                turn=view.turn,
                seat=seat,
                seconds_left=None,
                view=raw(view),
                plan=raw(standing_plan(view)),
                revision=0,
                ready=False,
                log=[TurnLog(view.turn, raw(list(events)))],
            )
        )

    def edit(self, **parts):
        self.table.current.plan_edited.emit(msgspec.structs.replace(self.table.plan, **parts))
