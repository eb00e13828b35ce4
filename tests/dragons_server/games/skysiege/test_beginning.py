import pytest
from msgspec.structs import replace

from dragons_server.games.skysiege.beginning import enlist, relieve
from shared.games.skysiege.events import Appeared, Joined
from tests.dragons_server.games.skysiege.builder import (
    ENEMY_HOME,
    GUARD,
    HOME,
    OUTPOST,
    SKY,
    dragon,
    run,
    world_of,
)


def test_each_team_starts_with_one_roost_and_all_else_is_neutral():
    held = {site: (each.team, each.finished, each.health) for site, each in world_of().holdings.items()}
    assert held == {HOME: (0, True, 1000), ENEMY_HOME: (1, True, 1000)}


def test_a_map_may_give_more_and_only_the_first_roost_is_tough():
    sites = tuple(
        replace(site, team=0) if n in (GUARD, OUTPOST) else site for n, site in enumerate(SKY.sites)
    )
    world = world_of(sky=replace(SKY, sites=sites), tough_home=True)
    assert [world.holdings[site].health for site in (HOME, ENEMY_HOME, OUTPOST, GUARD)] == [
        2000,
        2000,
        1000,
        200,
    ]
    raider = dragon(world, 1, world.places[GUARD] + 400)
    run(world, 30)
    assert raider.health == 90


@pytest.mark.parametrize(
    ("teams", "sides"),
    [((1, 1, 0), [1, 1, 0]), ((7, 2, 2), [1, 0, 0]), (range(4), [0, 1, 0, 1]), ((0, 0), [0, 1])],
)
def test_two_teams_are_kept_and_any_other_number_is_dealt_out(teams, sides):
    assert [pilot.team for pilot in world_of(teams=teams).pilots] == sides


def test_a_latecomer_has_the_starting_gold_and_the_usual_wait():
    world = world_of({"gold.start": 70})
    run(world, 20)
    assert enlist(world, 1) == [Joined(2, 1)]
    assert (run(world, 59), run(world), world.purses[2]) == ([], [Appeared(2, "ember", ENEMY_HOME)], 30)


def test_who_relieves_a_bot_is_paid_its_dragon_and_has_the_usual_wait():
    world = world_of({"gold.start": 5})
    dragon(world, 1, breed="rime", health=1)
    assert relieve(world, 1) == [Joined(1, 1)]
    pilot = world.pilots[1]
    assert (pilot.dragon, pilot.appears_at - world.tick, pilot.deaths, world.purses[1]) == (None, 60, 0, 65)
