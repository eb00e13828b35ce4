import pytest

from dragons_server.games.newworld.tribes.sight import meet_tribes
from shared.games.newworld.colonies.stores import Stores
from shared.games.newworld.trade import faults
from shared.games.newworld.trade.events import CrateArrived, TradeFailed, TradeMade
from shared.games.newworld.trade.orders import Barter, Post, Send, Ship
from tests.dragons_server.games.newworld.battle.field import tribe
from tests.dragons_server.games.newworld.builder import checked, told
from tests.dragons_server.games.newworld.trade.harbour import (
    PLENTY,
    coast,
    land_all,
    orders,
    refusals,
    town,
    trade,
)


def test_cargo_leaves_at_once_and_takes_a_turn_for_every_eight_squares():
    world = coast()
    home, far = town(world, 0, (2, 5)), town(world, 0, (19, 5))
    trade(world, orders(Send(home.id, far.id, "wood", 30)))
    assert [(each.partner, each.arrives) for each in told(world, 0, TradeMade)] == [("colony", 4)]
    assert (home.stores.wood, far.stores.wood) == (470, 500)
    trade(world)
    assert far.stores.wood == 500
    trade(world)
    assert (world.turn, far.stores.wood, world.crates) == (4, 530, [])
    assert told(world, 0, CrateArrived) == [CrateArrived(far.name, far.area, "wood", 30, "colony")]


def test_a_trade_between_own_colonies_costs_an_operation_at_each_end():
    world = coast()
    small, large = town(world, 0, (2, 5)), town(world, 0, (12, 5), 4)
    out, back = Send(large.id, small.id, "gold", 1), Send(small.id, large.id, "gold", 1)
    assert refusals(world, 0, out, back) == []
    assert refusals(world, 0, out, out, back, out) == [faults.NO_CAPACITY, faults.NO_CAPACITY_THERE]


@pytest.mark.parametrize(("level", "operations"), [(1, 2), (2, 3), (3, 4), (4, 6)])
def test_the_centre_sets_the_operations_in_a_turn(level, operations):
    world = coast()
    port = town(world, 0, (35, 5), level, dock=(36, 5))
    trades = [Post(port.id, "sell", "wood", 10, 10)] + [Ship(port.id, "sell", "wood", 10)] * operations
    assert refusals(world, 0, *trades) == [faults.NO_CAPACITY]


@pytest.mark.parametrize("levels", [(2, 4), (4, 2)])
def test_the_smaller_centre_caps_the_quantity(levels):
    world = coast()
    one, two = town(world, 0, (2, 5), levels[0]), town(world, 0, (12, 5), levels[1])
    trades = [Send(one.id, two.id, "wood", quantity) for quantity in (80, 81)]
    assert refusals(world, 0, *trades) == [faults.OVER_CAP]


def test_the_mother_country_has_no_cap_and_its_crates_cross_the_ocean():
    world = coast()
    port = town(world, 0, (35, 30), dock=(36, 30))
    trade(world, orders(Ship(port.id, "sell", "goods", 401), Ship(port.id, "buy", "metals", 101)))
    assert port.stores == Stores(500 - 263, 500, 500, 500, 99)
    land_all(world)
    assert (world.turn, port.stores) == (4, Stores(237 + 1804, 601, 500, 500, 99))


def test_the_mother_country_needs_a_dock_and_an_explored_way_to_the_start():
    world = coast()
    inland, port = town(world, 0, (5, 5)), town(world, 0, (35, 30), dock=(36, 30))
    chart = world.nations[0].chart
    chart.terrain = chart.terrain[:400] + bytes(40) + chart.terrain[440:]
    trades = [Ship(each.id, "sell", "wood", 10) for each in (inland, port)]
    assert refusals(world, 0, *trades) == [faults.NO_DOCK, faults.NO_WAY_HOME]


def test_independence_ends_trade_with_the_mother_country_but_what_has_sailed_arrives():
    world = coast()
    port = town(world, 0, (35, 30), dock=(36, 30))
    trade(world, orders(Ship(port.id, "buy", "wood", 10, repeat=True)))
    world.nations[0].relations.independent = True
    assert refusals(world, 0, Ship(port.id, "buy", "crops", 10)) == [faults.INDEPENDENT]
    trade(world)
    assert [(each.reason, each.stands) for each in told(world, 0, TradeFailed)] == [
        (faults.INDEPENDENT, False)
    ]
    land_all(world)
    assert (port.stores.wood, world.nations[0].commerce.standing) == (510, ())


def test_trade_with_a_tribe_is_free_and_arrives_next_turn():
    world = coast()
    home = town(world, 0, (5, 5))
    village = tribe(world, (16, 5))
    posts = [Post(home.id, "sell", "wood", 10, 10)] * 2
    barters = (
        Barter(home.id, village.id, "buy", "crops", 30),
        Barter(home.id, village.id, "sell", "goods", 10),
    )
    trade(world, orders(posts[0], *barters, posts[1]))
    assert home.stores == Stores(500 - 21 + 55, 500, 480, 530, 490)


def test_a_tribe_trades_only_so_much_in_a_turn_and_more_once_converted():
    world = coast()
    home = town(world, 0, (5, 5), 3)
    village = tribe(world, (12, 5))
    trades = [Barter(home.id, village.id, "buy", "crops", quantity) for quantity in (30, 11, 10, 1)]
    assert refusals(world, 0, *trades) == [faults.OVER_TRIBE, faults.TRIBE_SATED]
    village.converted_by = 0
    meet_tribes(world)
    assert refusals(world, 0, *trades) == []


def test_only_a_known_friendly_tribe_nearby_trades_and_only_in_its_own_wares():
    world = coast()
    home, _ = town(world, 0, (5, 5)), town(world, 0, (20, 9))
    near, far, hostile = tribe(world, (12, 5)), tribe(world, (17, 5)), tribe(world, (5, 12), friendly=False)
    unmet = tribe(world, (5, 38))
    trades = [Barter(home.id, each.id, "buy", "goods", 1) for each in (near, far, hostile, unmet)]
    assert refusals(world, 0, *trades) == [faults.NOT_SOLD, faults.TOO_FAR, faults.HOSTILE, faults.NO_TRIBE]


def test_trades_are_paid_in_order_from_what_is_in_store():
    world = coast()
    port = town(world, 0, (35, 5), 4, dock=(36, 5), stores=Stores(gold=18, wood=30, crops=3))
    sell, buy = Ship(port.id, "sell", "wood", 20), Ship(port.id, "buy", "wood", 10)
    assert refusals(world, 0, sell, sell, buy, buy, Ship(port.id, "sell", "crops", 3)) == [
        faults.NO_STOCK,
        faults.NO_GOLD,
        faults.WORTHLESS,
    ]


def test_a_standing_trade_repeats_with_what_there_is_and_waits_when_there_is_nothing():
    world = coast()
    home, other = town(world, 0, (2, 5), stores=Stores(wood=50)), town(world, 0, (9, 5), stores=Stores())
    trade(world, orders(Send(home.id, other.id, "wood", 30, repeat=True)))
    trade(world)
    assert other.stores.wood == 50
    trade(world)
    assert [(each.reason, each.stands) for each in told(world, 0, TradeFailed)] == [(faults.NO_STOCK, True)]
    home.stores = PLENTY
    trade(world)
    trade(world, orders())
    trade(world)
    assert other.stores.wood == 80


def test_a_standing_trade_outlasts_a_tribes_grudge():
    world = coast()
    home = town(world, 0, (5, 5))
    village = tribe(world, (12, 5))
    trade(world, orders(Barter(home.id, village.id, "buy", "crops", 10, repeat=True)))
    for grudges, crops in (({0: 9}, 510), ({}, 520)):
        village.grudges = grudges
        meet_tribes(world)
        trade(world)
        assert home.stores.crops == crops


def test_a_rivals_colony_is_refused_just_as_one_that_does_not_exist():
    world = coast()
    own, rival = town(world, 0, (2, 5)), town(world, 1, (9, 5))
    pairs = (rival.id, own.id), (own.id, rival.id), (own.id, 5), (5, own.id), (own.id, own.id)
    trades = [Send(*pair, "gold", 1) for pair in pairs]
    assert refusals(world, 0, *trades) == [faults.NOT_YOURS] * 4 + [faults.WITH_ITSELF]


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"quantity": -5}, "quantity"),
        ({"quantity": 1.5}, "quantity"),
        ({"price": 0}, "price"),
        ({"ware": "gold"}, "ware"),
        ({"trade": "steal"}, "trade"),
        ({"repeat": True}, "repeat"),
    ],
)
def test_a_malformed_trade_is_dropped_alone_and_named(change, named):
    world = coast()
    own = town(world, 0, (2, 5))
    good = {"trade": "post", "colony": own.id, "side": "sell", "ware": "wood", "quantity": 10, "price": 10}
    plan, [dropped] = checked(world, 0, orders(good | change, good))
    assert (len(plan.trades), dropped.order) == (1, "trades.0")
    assert named in dropped.reason
