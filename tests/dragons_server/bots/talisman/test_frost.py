from dragons_server.bots.talisman.frost import is_cold
from tests.dragons_server.bots.talisman.sparring import planned
from tests.dragons_server.games.talisman.builder import Tiny

RIM, INLAND = (12, 0), (12, 6)


def world(winter, month=30):
    game = Tiny().scenarios(winter=winter, winter_months=60)
    game.world.month = month
    return game


def test_a_weary_dragon_leaves_the_frost_to_rest():
    game = world(winter=True)
    dragon = game.dragon(0, (20, 0), weariness=90)
    goal = planned(game).dragons[dragon.id].goal
    assert is_cold(game.view(), dragon.area)
    assert not is_cold(game.view(), goal, ahead=3)


def test_a_bot_reaches_inward_for_a_smaller_city_that_will_stay_warm():
    def goal(winter):
        game = world(winter)
        game.city(RIM, population=6000, defence=10), game.city(INLAND, population=4000, defence=10)
        game.dragon(0, (12, 4), breed="keen", weariness=90)
        dragon = game.dragon(0, (12, 3), breed="keen")
        return planned(game).dragons[dragon.id].goal

    assert (goal(winter=False), goal(winter=True)) == (RIM, INLAND)


def test_nothing_is_invested_in_a_city_that_the_frost_will_starve():
    def invested(winter):
        game = world(winter)
        city = game.city(RIM, seat=0)
        orders = planned(game).cities[city.id]
        return orders.tech + orders.defence

    assert invested(winter=False) > invested(winter=True) == 0


def test_near_the_end_eggs_are_hatched_in_haste():
    def heat(month):
        return planned(world(winter=True, month=month)).nests[0].heat

    assert heat(30) < heat(55) == 100
