import msgspec

from dragons_server.games.newworld.game import GAME
from shared.games.newworld.colonies.stores import Stores
from shared.games.newworld.trade.orders import Answer, Barter, Post, Send, Ship
from tests.dragons_server.bots.newworld.sparring import Table
from tests.dragons_server.games.newworld.battle.field import tribe
from tests.dragons_server.games.newworld.trade.harbour import coast, town


def test_random_gives_every_kind_of_trade_and_treaty_order_and_all_are_legal():
    world = coast()
    for seat, down in enumerate((4, 18, 32)):
        town(world, seat, (35, down), 3, dock=(36, down), stores=Stores(*[3000] * 5)).people = 700
        town(world, seat, (25, down))
    tribe(world, (30, 10), True)
    table, kinds, parts = Table(["random"] * 3, world=world), set(), set()
    for _ in range(20):
        plans = table.plans()
        kinds |= {type(each) for plan in plans for each in plan.trades}
        parts |= {part for plan in plans for part, given in msgspec.structs.asdict(plan).items() if given}
        GAME.advance(world, plans)
    assert kinds == {Send, Ship, Barter, Post, Answer}
    assert parts >= {"proposals", "independence", "withdrawn", "tariffs"}
    assert not table.dropped
