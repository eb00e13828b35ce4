import pytest

from shared.games.talisman.events import Battle, DragonArrived, GoalMoved
from shared.games.talisman.flight import itinerary
from shared.grid.terrain import Terrain
from tests.dragons_server.games.talisman.builder import HOMES, Tiny, how_often


def flown(terrain=Terrain.PLAINS, **dragon):
    game = Tiny()
    game.paint(terrain, *[(x, y) for x in range(30) for y in range(6, 15)])
    flier = game.dragon(0, (0, 10), goal=(29, 10), **dragon)
    game.months(3)
    return flier.area[0]


def test_orders_stand_from_month_to_month_until_the_goal_is_reached():
    game = Tiny()
    dragon = game.dragon()
    game.month({"dragons": {str(dragon.id): {"goal": [10, 2]}}})
    assert dragon.area == (5, 2)
    game.months(2)
    assert dragon.area == (10, 2)
    assert game.told(DragonArrived)


def test_stealth_weariness_and_mountains_slow_a_dragon_and_a_swift_one_is_faster():
    usual = flown()
    assert flown(stealth=100) < usual
    assert flown(weariness=100) < usual
    assert flown(Terrain.MOUNTAIN) < usual
    assert flown(breed="swift") > usual


def test_the_itinerary_tells_the_true_month_of_arrival():
    game = Tiny().tune("sight", home=30)
    game.paint(Terrain.MOUNTAIN, *[(9, y) for y in range(20)])
    dragon = game.dragon(0, (3, 3), goal=(20, 9), stealth=30)
    arrival = itinerary(game.look().view(), dragon, (20, 9), 30)[-1].month
    assert game.months(arrival - 1).view().dragons[0].area != (20, 9)
    assert game.month().view().dragons[0].area == (20, 9)


@pytest.mark.parametrize("gap", [1, 2, 3, 4])
def test_dragons_that_fly_through_each_other_meet(gap):
    game = Tiny().tune("battle", spotting=1000)
    game.dragon(0, (10, 10), goal=(20, 10)), game.dragon(1, (10 + gap, 10), goal=(0, 10))
    assert game.month().told(Battle)


def test_a_stealthy_dragon_is_less_often_forced_to_fight_and_so_is_one_in_a_forest():
    def caught(stealth, terrain=Terrain.PLAINS):
        def trial(seed):
            game = Tiny(seed=seed).tune("battle", spotting=70)
            game.paint(terrain, (11, 10))
            game.dragon(0, (10, 10), "search", goal=(11, 10), stealth=stealth), game.dragon(1, (11, 10))
            return game.month().told(Battle)

        return how_often(trial)

    assert caught(0) > 80
    assert caught(100) < 20
    assert caught(0, Terrain.FOREST) < caught(0) - 10


def test_neither_a_searcher_nor_a_carrier_starts_a_battle():
    game = Tiny().tune("battle", spotting=1000)
    game.dragon(0, (10, 10), "search")
    game.give_part(0, game.dragon(1, (10, 10)))
    assert not game.month().told(Battle)


def test_flying_over_a_city_is_harmless():
    game = Tiny()
    city = game.city((11, 10), seat=1, defence=0)
    game.dragon(0, (10, 10), goal=(11, 10))
    assert not game.months(2).told(Battle)
    assert city.seat == 1


def test_a_goal_that_proves_to_be_water_moves_to_the_shore():
    game = Tiny()
    game.paint(Terrain.WATER, (12, 10))
    dragon = game.dragon(0, (8, 10), goal=(12, 10))
    assert game.month().told(GoalMoved)
    assert game.world.is_land(dragon.orders.goal)


def test_dragons_heal_and_rest_on_land_much_faster_at_home_and_not_over_water():
    game = Tiny()
    game.paint(Terrain.WATER, (15, 15))
    home, land, sea = (game.dragon(0, at, health=20, weariness=80) for at in (HOMES[0], (9, 9), (15, 15)))
    game.month()
    assert sea.health == 20 < land.health < home.health - 20
    assert sea.weariness == 80 > land.weariness > home.weariness + 20


def test_flight_tires_a_dragon():
    game = Tiny()
    dragon = game.dragon(0, (0, 10), goal=(29, 10))
    game.months(3)
    assert dragon.weariness > 0
