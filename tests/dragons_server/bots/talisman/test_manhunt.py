import pytest

from shared.games.talisman.rules import BREEDS
from tests.dragons_server.bots.talisman.sparring import at_war, planned
from tests.dragons_server.games.talisman.builder import HOMES

LAIR = HOMES[1]


def army(game, at, count=12):
    """With a guard at home, so that none of the army is called back."""
    for _ in range(4):
        game.dragon(0, HOMES[0])
    return [game.dragon(0, at, breed=BREEDS[index % len(BREEDS)]) for index in range(count)]


@pytest.mark.parametrize(("disclosure", "hunted"), [("own", False), ("shuffled", True), ("owners", True)])
def test_a_flagship_in_the_open_is_hunted_only_if_disclosure_names_it(disclosure, hunted):
    game = at_war(flagship_disclosure=disclosure, flagship_leash="none")
    game.flagship(1).area = (15, 10)
    game.dragon(1, (14, 11))
    army(game, (14, 10))
    quarries = {orders.quarry for orders in planned(game).dragons.values()} - {None}
    assert quarries == ({game.flagship(1).id} if hunted else set())


def test_a_named_flagship_out_of_sight_changes_no_order():
    def plan(hideout):
        game = at_war(flagship_disclosure="owners", flagship_leash="none")
        game.flagship(1).area = hideout
        army(game, (14, 10))
        return planned(game)

    assert plan((19, 10)) == plan((25, 3))


@pytest.mark.parametrize("disclosure", ["own", "shuffled"])
def test_an_army_steals_up_to_a_lair_and_kills_the_flagship_behind_its_walls(disclosure):
    game = at_war(flagship_disclosure=disclosure)
    game.home(1).defence, game.home(1).tech = 800, 100
    for _ in range(3):
        game.dragon(1, LAIR)
    hunters = army(game, (25, 17))
    plan = planned(game)
    assert {(plan.dragons[d.id].goal, plan.dragons[d.id].stealth) for d in hunters} == {((26, 17), 100)}
    game.month(plan).month(planned(game))
    assert (game.world.outcome.ended_by, game.world.outcome.winners) == ("flagship", [0])


def test_a_lair_with_more_guards_than_hunters_is_left_alone():
    game = at_war()
    for _ in range(14):
        game.dragon(1, LAIR)
    army(game, (26, 17), count=6)
    assert LAIR not in {orders.goal for orders in planned(game).dragons.values()}


def test_a_home_without_its_flagship_is_stormed():
    game = at_war(flagship_leash="none")
    game.flagship(1).area = (15, 2)
    hunters = army(game, (26, 17))
    plan = planned(game)
    assert {(plan.dragons[d.id].mission, plan.dragons[d.id].goal) for d in hunters} == {("conquer", LAIR)}


@pytest.mark.parametrize(("victory", "searches"), [("only", False), ("alongside", True)])
def test_parts_are_sought_only_where_they_can_win(victory, searches):
    game = at_war(flagship_victory=victory)
    game.hide(0, (14, 10))
    army(game, (10, 10))
    assert any(orders.mission == "search" for orders in planned(game).dragons.values()) == searches


def test_a_master_ambushes_its_last_rival_rather_than_besiege_the_walls():
    game = at_war()
    game.dragon(1, LAIR)
    hunters = army(game, (26, 17), count=20)
    plan = planned(game, "hard")
    assert (plan.dragons[hunters[-1].id].mission, plan.dragons[hunters[-1].id].goal) == ("guard", LAIR)
