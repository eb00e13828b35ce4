import pytest

from shared.games.talisman.plan import DragonOrders
from shared.grid.geometry import distance
from shared.scenarios.flagship.events import FlagshipLeashed
from tests.dragons_server.bots.talisman.sparring import at_war, planned
from tests.dragons_server.games.talisman.builder import HOMES, Tiny

HOME = HOMES[0]


def at_home(plan):
    return sum(orders.goal == HOME for orders in plan.dragons.values())


@pytest.mark.parametrize("level", ["easy", "normal", "hard", "caretaker"])
def test_the_flagship_comes_home_to_a_bodyguard_while_the_others_go_to_war(level):
    game = at_war()
    game.flagship().area = (5, 2)
    game.city((6, 2), defence=10)
    for _ in range(9):
        game.dragon(0, (4, 2))
    plan = planned(game, level)
    assert plan.dragons[game.flagship().id].goal == HOME
    assert 2 <= at_home(plan) <= 3


def test_a_flock_nearby_calls_guards_home_however_high_the_walls():
    game = at_war()
    game.home().defence, game.home().tech = 800, 100
    for _ in range(9):
        game.dragon(0, (3, 3))
    calm = at_home(planned(game))
    for _ in range(7):
        game.dragon(1, (5, 2))
    assert at_home(planned(game)) >= calm + 3


@pytest.mark.parametrize(("length", "mission"), [(6, "conquer"), (2, "guard")])
def test_while_homes_are_safe_it_takes_a_weak_city_only_within_its_leash(length, mission):
    game = Tiny(safe_months=12).scenarios(flagship=True, flagship_range=length)
    game.city((5, 2), defence=20)
    plan = planned(game)
    assert plan.dragons[game.flagship().id].mission == mission
    assert not game.month(plan).told(FlagshipLeashed)


def test_a_flagship_whose_way_home_is_off_the_leash_hides_where_it_is():
    game = at_war(flagship_leash="city", flagship_range=1)
    game.city((14, 2), seat=0)
    game.flagship().area = (14, 2)
    plan = planned(game, "caretaker")
    assert plan.dragons[game.flagship().id] == DragonOrders("guard", (14, 2), 100, 0, "store")


def test_a_master_slips_its_flagship_out_of_a_home_that_cannot_be_held():
    game = at_war()
    for _ in range(8):
        game.dragon(1, (4, 2))
    goal = planned(game, "hard").dragons[game.flagship().id].goal
    assert (distance(goal, HOME), distance(goal, (4, 2))) == (1, 3)
