import pytest

from dragons_server.games.newworld import resolution
from dragons_server.games.newworld.sight import update_knowledge
from shared.games.newworld.colonies.stores import Stores
from shared.games.newworld.trade import faults
from shared.games.newworld.trade.events import CrateDiverted, OfferClosed, TradeFailed
from shared.games.newworld.trade.orders import Post, Send, Ship
from tests.dragons_server.games.newworld.battle.field import host
from tests.dragons_server.games.newworld.builder import play, told
from tests.dragons_server.games.newworld.trade.harbour import coast, land_all, orders, town, trade


def storm(world, colony, mission):
    host(world, 1, (colony.area[0], colony.area[1] + 1), mission, colony)
    update_knowledge(world)
    play(world)


@pytest.mark.parametrize(("mission", "plunder"), [("take", 100), ("destroy", 0)])
def test_a_fallen_colonys_crates_turn_back_and_its_escrow_shares_its_fate(mission, plunder):
    world = coast(teams=(0, 1), war=True)
    home, doomed = town(world, 0, (2, 5)), town(world, 0, (34, 5), stores=Stores(goods=100))
    town(world, 1, (5, 30))
    send = Send(home.id, doomed.id, "goods", 40, repeat=True)
    trade(world, orders(send, Post(doomed.id, "sell", "goods", 30, 60)))
    storm(world, doomed, mission)
    assert [each.why for each in told(world, 0, OfferClosed)] == ["fallen"]
    assert told(world, 0, CrateDiverted) == [CrateDiverted(home.name, home.area, "goods", 40)] * 2
    assert [(each.reason, each.stands) for each in told(world, 0, TradeFailed)] == [(faults.FALLEN, False)]
    assert (world.offers, world.nations[0].commerce.standing) == ([], ())
    assert world.nations[1].commerce.plundered == plunder
    land_all(world)
    assert home.stores.goods == 500
    assert sum(each.stores.goods for each in world.colonies_of(1)) == 500 + plunder


def test_crates_are_lost_with_the_last_colony():
    world = coast(teams=(0, 1), war=True)
    port, _ = town(world, 0, (35, 30), dock=(36, 30)), town(world, 1, (5, 30))
    trade(world, orders(Ship(port.id, "buy", "wood", 40)))
    storm(world, port, "take")
    assert (told(world, 0, CrateDiverted), world.crates) == ([CrateDiverted(None, port.area, "wood", 40)], [])


def test_a_colony_that_a_scenario_removes_leaves_no_offer_or_crate_behind(monkeypatch):
    world = coast(teams=(0, 1))
    port, _ = town(world, 0, (35, 30), dock=(36, 30)), town(world, 1, (5, 30))
    monkeypatch.setattr(resolution, "run_scenarios", lambda world: world.colonies.pop(port.id))
    play(world, orders(Ship(port.id, "buy", "wood", 40), Post(port.id, "sell", "wood", 10, 10)))
    assert (world.offers, world.crates) == ([], [])
