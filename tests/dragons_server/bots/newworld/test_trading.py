import pytest

from dragons_server.bots.newworld.leanings import leaning_of
from dragons_server.bots.newworld.trading import Budget, Merchant
from dragons_server.games.newworld.game import GAME
from dragons_server.games.newworld.sight import update_knowledge
from shared.games.newworld.colonies.stores import Stores
from shared.games.newworld.trade.orders import Answer, Barter, Post, Send, Ship
from tests.dragons_server.bots.newworld.scenes import with_abilities
from tests.dragons_server.bots.newworld.sparring import Table
from tests.dragons_server.games.newworld.battle.field import tribe
from tests.dragons_server.games.newworld.trade.harbour import coast, orders, town, trade

GOLD = Stores(gold=900)


def trades(world, wished, *abilities):
    """Of seat 0, whose first colony is waiting for ``wished``."""
    update_knowledge(world)
    view = GAME.view(with_abilities(world, *abilities), 0)
    budgets = {
        each.id: Budget(each.stores, Stores() if n else wished) for n, each in enumerate(view.colonies)
    }
    return Merchant(view, leaning_of(view.charter), budgets).trades()


def test_a_colony_is_sent_what_it_waits_for_by_one_that_can_spare_it():
    world = coast()
    poor, rich = town(world, 0, (5, 5), stores=Stores()), town(world, 0, (15, 5), stores=Stores(wood=200))
    assert trades(world, Stores(wood=30)) == (Send(rich.id, poor.id, "wood", 30),)


def test_idle_gold_buys_from_the_mother_country_only_while_loyal():
    world = coast()
    port = town(world, 0, (35, 5), dock=(36, 5), stores=GOLD)
    assert trades(world, Stores(metals=70)) == (Ship(port.id, "buy", "metals", 70),)
    world.nations[0].relations.independent = True
    assert [type(each) for each in trades(world, Stores(metals=70))] == [Post]


def test_a_tribe_is_preferred_where_it_is_cheaper():
    world = coast()
    port, people = town(world, 0, (35, 5), dock=(36, 5), stores=GOLD), tribe(world, (30, 10), True)
    world.nations[0].seen_tribes = {each.id: each for each in GAME.watchers_view(world, True).tribes}
    assert trades(world, Stores(wood=30)) == (Barter(port.id, people.id, "buy", "wood", 30),)


@pytest.mark.parametrize(("price", "answered"), [(15, True), (200, False)])
def test_an_offer_is_answered_only_at_a_sane_price(price, answered):
    world = coast()
    town(world, 0, (5, 5), stores=GOLD)
    trade(world, {}, orders(Post(town(world, 1, (15, 5)).id, "sell", "metals", 30, price)))
    assert any(isinstance(each, Answer) for each in trades(world, Stores(metals=30))) == answered


def test_a_trader_offers_what_another_would_keep():
    world = coast()
    town(world, 0, (5, 5), stores=Stores(wood=150))
    assert trades(world, Stores()) == ()
    assert [(type(each), each.ware) for each in trades(world, Stores(), "trader")] == [(Post, "wood")]


def test_a_miser_sells_all_as_the_end_nears():
    world = coast()
    port, world.turn = town(world, 0, (35, 5), dock=(36, 5), stores=Stores(metals=100)), 76
    assert trades(world, Stores()) == ()
    assert trades(world, Stores(), "miser") == (Ship(port.id, "sell", "metals", 100),)


def test_two_bots_strike_a_deal_on_the_market():
    world = coast()
    town(world, 0, (5, 5), stores=Stores(wood=900))
    buyer = town(world, 1, (15, 5), stores=GOLD)
    update_knowledge(world)
    table = Table(["hard", "hard", *["idle"] * (len(world.nations) - 2)], world=world).play(8)
    assert all(each.commerce.traded for each in world.nations[:2])
    assert buyer.stores.wood > 0
    assert not table.dropped
