from collections import Counter

import pytest
from msgspec.structs import replace

from dragons_server.games.newworld.colonies.capture import change_hands
from dragons_server.games.newworld.resolution import resolve_turn
from dragons_server.games.newworld.trade.fallen import wind_up_trade
from dragons_server.games.newworld.views import view_of
from shared.dice import Dice
from shared.games.newworld.colonies.outlook import next_turn
from shared.games.newworld.colonies.stores import Stores
from shared.games.newworld.trade.orders import WARES, Answer, Barter, Ship
from shared.games.newworld.trade.quotes import Books
from tests.dragons_server.games.newworld.battle.field import tribe
from tests.dragons_server.games.newworld.builder import unit
from tests.dragons_server.games.newworld.trade import harbour
from tests.dragons_server.games.newworld.trade.harbour import coast, land_all, orders, town, trade


def busy_coast(seed):
    world, dice = coast(seed=seed), Dice.seeded(seed, "whims")
    for seat in range(3):
        town(world, seat, (35, 5 + 14 * seat), dice.between(1, 4), dock=(36, 5 + 14 * seat))
        town(world, seat, (10, 33 - 14 * seat), dice.between(1, 4))
    tribe(world, (16, 12))
    return world, dice


def test_no_kind_of_trade_makes_or_loses_anything():
    happened = Counter()
    for seed in range(6):
        world, dice = busy_coast(seed)
        for seat in range(3):
            unit(world, seat, "ship", (37, dice.below(30)))
            unit(world, seat, "infantry", (dice.between(12, 33), dice.between(10, 28)))
        for turn in range(24):
            if turn == 12:
                world.nations[0].war = (1,)
            if turn == 18:
                before = harbour.everything(world)
                change_hands(world, dice.pick(world.colonies_of(1)), 0)
                wind_up_trade(world)
                assert harbour.everything(world) == before
                happened.update(type(event).__name__ for event in world.nations[1].events)
            harbour.trade_at_random(world, dice)
            for event in (event for nation in world.nations for event in nation.events):
                happened[getattr(event, "source", None) or getattr(event, "why", None)] += 1
    arrivals = {"colony", "mother", "tribe", "market", "tariff", "prize"}
    assert set(happened) >= arrivals | {"filled", "withdrawn", "lapsed", "CrateDiverted"}


@pytest.mark.parametrize("ware", WARES)
def test_buying_and_selling_back_never_gains_with_the_mother_country_or_a_tribe(ware):
    world = coast()
    port = town(world, 0, (35, 5), 4, dock=(36, 5))
    village, books = tribe(world, (28, 5)), Books(view_of(world, 0))

    def rates(side):
        """Gold and quantity, for every size of trade with either."""
        trades = [Ship(port.id, side, ware, quantity) for quantity in range(1, 41)]
        trades += [Barter(port.id, village.id, side, ware, quantity) for quantity in range(1, 41)]
        quotes = [each for each in map(books.quote, trades) if not each.fault]
        assert len(quotes) >= 40
        return [((each.gives + each.gets).gold, each.quantity) for each in quotes]

    sales = rates("sell")
    assert all(paid * sold > got * bought for paid, bought in rates("buy") for got, sold in sales)


def test_the_cheapest_round_trip_loses_gold():
    world = coast()
    port = town(world, 0, (35, 5), dock=(36, 5), stores=Stores(gold=100))
    village = tribe(world, (28, 5))
    trade(world, orders(Barter(port.id, village.id, "buy", "crops", 40)))
    trade(world, orders(Ship(port.id, "sell", "crops", 40)))
    land_all(world)
    assert port.stores == Stores(gold=100 - 28 + 12)


def test_the_forecast_of_every_colony_comes_true_whatever_it_trades_directly_or_posts():
    world, dice = busy_coast(1)
    for _ in range(14):
        plans = [
            replace(plan, trades=tuple(each for each in plan.trades if not isinstance(each, Answer)))
            for plan in harbour.whimsical_plans(world, dice)
        ]
        foreseen = {
            colony.id: next_turn(
                view_of(world, colony.seat), colony, colony.orders, plans[colony.seat]
            ).colony
            for colony in world.colonies.values()
        }
        resolve_turn(world, plans)
        assert foreseen == world.colonies
