import pytest

from shared.games.skysiege.commands import MAIN, SPECIAL
from shared.games.skysiege.events import Razed, Slain
from tests.dragons_server.games.skysiege.builder import (
    HOME,
    MINE,
    OPEN_SKY,
    OUTPOST,
    TOWER,
    building,
    dragon,
    run,
    world_of,
)

POOR = {"gold.start": 0}


@pytest.mark.parametrize(("unlocking", "bounty"), [(False, 40), (True, 20)])
def test_a_kill_pays_the_slayer_alone_a_share_of_the_price(unlocking, bounty):
    world = world_of(POOR, teams=(0, 1, 0), unlocking=unlocking)
    dragon(world, 0)
    dragon(world, 1, OPEN_SKY + 50, breed="aurum", health=10)
    assert run(world, 1, {0: MAIN | SPECIAL}) == [Slain(1, "aurum", 1050, 1000, "dragon", 0, bounty)]
    assert world.purses == [bounty, 0, 0]
    assert [(pilot.kills, pilot.deaths) for pilot in world.pilots] == [(1, 0), (0, 1), (0, 0)]


def test_two_can_slay_each_other_and_no_bounty_overfills_a_purse():
    world = world_of()
    dragon(world, 0, health=10)
    dragon(world, 1, OPEN_SKY + 50, heading=180, health=10)
    assert {(event.seat, event.by) for event in run(world, 1, {0: MAIN, 1: MAIN})} == {(0, 1), (1, 0)}
    assert world.purses == [100, 100]


@pytest.mark.parametrize(
    ("distance", "events"), [(109, [Slain(0, "ember", 109, 0, "sun", None, 0)]), (111, [])]
)
def test_the_sun_kills_even_a_shielded_dragon_whose_body_touches_it(distance, events):
    world = world_of()
    dragon(world, 0, complex(distance)).shielded_until = 99
    assert run(world) == events


@pytest.mark.parametrize(("later", "by", "bounty"), [(90, 0, 20), (91, None, 0)])
def test_who_lately_hurt_a_dragon_is_paid_when_the_sun_takes_it(later, by, bounty):
    world = world_of(POOR)
    dragon(world, 0)
    flight = dragon(world, 1, OPEN_SKY + 50).flight
    run(world, 1, {0: MAIN})
    run(world, later - 1, {0: 0})
    flight.x = flight.y = 0.0
    assert (run(world), world.purses[0]) == ([Slain(1, "ember", 0, 0, "sun", by, bounty)], bounty)


def test_a_towers_kill_pays_nobody():
    world = world_of(POOR)
    building(world, TOWER, 0)
    dragon(world, 1, world.places[TOWER] + 400, health=10)
    (slain,) = run(world, 25)
    assert (slain.cause, slain.by, world.purses) == ("tower", None, [0, 0])


@pytest.mark.parametrize(
    ("site", "built", "bounty", "razed"), [(MINE, 1.0, 20, 1), (OUTPOST, 1.0, 50, 1), (MINE, 0.3, 6, 0)]
)
def test_razing_pays_a_share_of_the_gold_that_was_built_in(site, built, bounty, razed):
    world = world_of(POOR)
    building(world, site, 1, built=built, health=10)
    dragon(world, 0, world.places[site] - 70)
    assert run(world, 1, {0: MAIN | SPECIAL}) == [Razed(1, site, 0, bounty)]
    assert (world.purses[0], world.pilots[0].razed) == (bounty, razed)


@pytest.mark.parametrize(
    ("tough", "site", "health"), [(False, HOME, 990), (True, HOME, 1992.5), (True, OUTPOST, 990)]
)
def test_a_tougher_starting_roost_has_more_hit_points_and_armour(tough, site, health):
    world = world_of(tough_home=tough)
    building(world, OUTPOST, 0)
    dragon(world, 1, world.places[site] - 70)
    run(world, 1, {1: MAIN})
    assert world.holdings[site].health == health
