"""Real turns of New World, for tests and screenshots. Each call gives a world of its own to change."""

from dataclasses import dataclass
from functools import cache

import msgspec

from dragons_client.games.interface import Seat
from dragons_client.theme.heraldry import Arms
from dragons_server.games.newworld.game import GAME
from dragons_server.games.newworld.world import World
from shared.games.newworld.battle.events import BattleFought
from shared.games.newworld.checking import check_plan, standing_plan
from tests.dragons_server.bots.newworld.sparring import Table

NAMES = ("Isabel", "Henrik", "Amara", "Tomas", "Wen", "Odile", "Rafael", "Sunniva")


def seats(count=3):
    return [Seat(NAMES[seat], Arms(seat, seat), "human", False) for seat in range(count)]


@dataclass
class Scene:
    world: World
    seat: int = 0
    told: tuple = ()
    """Each earlier turn's number, and what the seat was told as it began."""

    @property
    def view(self):
        return GAME.view(self.world, self.seat)

    @property
    def plan(self):
        return standing_plan(self.view)

    @property
    def seats(self):
        return seats(len(self.world.nations))

    @property
    def battles(self):
        return [event for _, events in self.told for event in events if isinstance(event, BattleFought)]

    def show(self, screen):
        """Presents the turn, and answers each edit as the table does. Returns the list of refusals."""
        view, refusals = self.view, []

        def edit(wanted):
            plan, dropped = check_plan(view, screen.plan, msgspec.to_builtins(wanted, str_keys=True))
            refusals.extend(each.reason for each in dropped)
            screen.present(view, plan, self.seats)

        screen.plan_edited.connect(edit)
        screen.refused.connect(refusals.append)
        screen.present(view, standing_plan(view), self.seats)
        return refusals


@cache
def _played(turns, until_battle):
    table = Table(["hard"] * 3, seed=3, width=44, height=36, tribes=3, last_turn=200)
    told = [(1, GAME.events(table.world, 0))]
    while table.world.turn <= turns and not table.world.outcome:
        table.play(1)
        told.append((table.world.turn, GAME.events(table.world, 0)))
        if until_battle and any(isinstance(event, BattleFought) for event in told[-1][1]):
            break
    return msgspec.msgpack.encode(table.world), tuple(told)


def after(turns, until_battle=False):
    """Seat 0 of three bots, on a small continent."""
    world, told = _played(turns, until_battle)
    return Scene(msgspec.msgpack.decode(world, type=World), 0, told)


def first_turn():
    """A laden ship at sea."""
    return after(0)


def settled():
    """A young colony, and explorers abroad."""
    return after(12)


def mid_game():
    """Several colonies, armies, tribes and a war. The turn before had a battle."""
    return after(90, until_battle=True)
