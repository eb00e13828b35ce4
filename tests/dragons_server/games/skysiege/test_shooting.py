from cmath import phase
from math import degrees

import pytest

from shared.games.skysiege.commands import MAIN, SPECIAL, USE
from tests.dragons_server.games.skysiege.builder import MINE, OPEN_SKY, building, dragon, run, world_of


def volley(*offsets, ticks=40, teams=None, keys=MAIN, changes=None, **flame):
    """The health of dragons at these offsets, after one volley eastwards. It leaves the mouth at 20."""
    changes = {f"weapons.flame.{key}": value for key, value in flame.items()} | (changes or {})
    world = world_of(changes, teams=teams or (0, *[1] * len(offsets)))
    dragon(world, 0)
    marks = [dragon(world, seat, OPEN_SKY + offset) for seat, offset in enumerate(offsets, 1)]
    run(world, 1, {0: keys})
    run(world, ticks - 1, {0: 0})
    return [mark.health for mark in marks]


def test_main_and_special_are_the_breeds_own_two_weapons():
    changes = {"weapons.fireball.damage": 33}
    assert [volley(100, keys=keys, changes=changes) for keys in (MAIN, SPECIAL, 0)] == [[90], [67], [100]]


def test_a_shot_takes_time_to_arrive():
    assert (volley(240, ticks=9), volley(240, ticks=10)) == ([100], [90])


@pytest.mark.parametrize(
    ("offset", "health"), [(644, 90), (646, 100), (300 + 24j, 90), (300 + 26j, 100), (-50, 100)]
)
def test_a_shot_strikes_what_its_radius_touches_within_its_reach(offset, health):
    assert volley(offset) == [health]


def test_a_quick_shot_skips_nothing_and_strikes_only_the_first():
    assert volley(115, 70 + 20j, speed=3000) == [100, 90]


def test_a_shot_passes_through_its_own_team_and_its_buildings():
    assert volley(100, 200, teams=(0, 0, 1), splash=150) == [100, 90]
    world = world_of()
    mine = building(world, MINE, 0)
    dragon(world, 0, world.places[MINE] - 100)
    beyond = dragon(world, 1, world.places[MINE] + 100)
    run(world, 20, {0: MAIN})
    assert (mine.health, beyond.health) == (200, 90)


def test_a_building_shelters_a_dragon_and_takes_the_siege_damage():
    world = world_of({"weapons.flame.siege": 250, "weapons.flame.pierces": True})
    mine, sheltered = building(world, MINE, 1), dragon(world, 1, world.places[MINE] + 100)
    dragon(world, 0, world.places[MINE] - 100)
    run(world, 20, {0: MAIN})
    assert (mine.health, sheltered.health) == (175, 100)


def test_the_sun_swallows_shots():
    world = world_of()
    dragon(world, 0, -200 + 0j)
    beyond = dragon(world, 1, 200 + 0j)
    run(world, 29, {0: MAIN})
    assert (beyond.health, world.shots) == (100, [])


def test_a_piercing_shot_strikes_each_dragon_once():
    assert volley(100, 200, 300, pierces=True) == [90, 90, 90]


def test_a_splash_hurts_each_that_it_touches_once():
    assert volley(200, 180 + 69j, 180 - 71j, splash=50) == [90, 90, 100]


def test_a_splash_bursts_at_the_end_of_its_reach():
    assert volley(620 + 60j, 400 + 60j, splash=50) == [90, 100]


def test_a_splitting_shot_becomes_a_volley_with_its_own_reach():
    changes = {"weapons.splinter.count": 3, "weapons.splinter.spread": 180, "weapons.splinter.reach": 200}
    marks = (120 + 224j, 120 - 226j, 344)
    assert volley(*marks, reach=100, splits="splinter", changes=changes) == [90, 100, 90]


@pytest.mark.parametrize(
    ("count", "spread", "angles"), [(1, 0, [0]), (3, 60, [-30, 0, 30]), (4, 360, [-135, -45, 45, 135])]
)
def test_a_volley_fans_out_evenly(count, spread, angles):
    world = world_of({"weapons.flame.count": count, "weapons.flame.spread": spread})
    dragon(world, 0)
    run(world, 1, {0: MAIN})
    assert [degrees(phase(shot.velocity)) for shot in world.shots] == pytest.approx(angles)


@pytest.mark.parametrize(("velocity", "speed"), [(100, 700), (100j, 600), (-100, 600)])
def test_a_shot_flies_where_it_points_and_gains_only_forward_speed(velocity, speed):
    world = world_of()
    dragon(world, 0, velocity=velocity)
    run(world, 1, {0: MAIN})
    assert world.shots[0].velocity == pytest.approx(speed)


@pytest.mark.parametrize(
    ("homing", "offset", "health"), [(180, 400 + 150j, 90), (10, 400 + 150j, 100), (1440, -100 + 50j, 100)]
)
def test_a_homing_shot_turns_so_fast_after_what_is_ahead(homing, offset, health):
    assert volley(offset, homing=homing) == [health]


def test_a_hit_pushes_and_snares():
    world = world_of({"weapons.flame.push": 90, "weapons.flame.snare": 1.5})
    dragon(world, 0, heading=90)
    struck = dragon(world, 1, OPEN_SKY + 50j).flight
    run(world, 1, {0: MAIN})
    assert (struck.velocity, struck.snared) == (pytest.approx(90j), 45)


@pytest.mark.parametrize(("stops", "healths"), [(True, (100, 90)), (False, (90, 90))])
def test_a_stopping_shot_ends_the_enemys_that_it_meets_and_flies_on(stops, healths):
    world = world_of({"weapons.fireball.stops_shots": stops})
    pair = dragon(world, 0), dragon(world, 1, OPEN_SKY + 300, heading=180)
    run(world, 20, {0: SPECIAL, 1: MAIN})
    assert (pair[0].health, pair[1].health) == healths


def test_a_stopping_shot_spares_its_own_teams():
    assert volley(200, keys=MAIN | SPECIAL, stops_shots=True) == [80]


def test_a_shot_hurts_an_unfinished_building_once_and_flies_on():
    world = world_of()
    mine, behind = building(world, MINE, 1, built=0.5), dragon(world, 1, world.places[MINE] + 100)
    dragon(world, 0, world.places[MINE] - 100)
    run(world, 20, {0: MAIN})
    assert (mine.health, behind.health) == (90, 90)


def test_a_site_that_is_begun_anew_each_tick_is_no_shield():
    world = world_of({"gold.start": 0, "gold.growth": 1})
    builder = dragon(world, 1, MINE)
    dragon(world, 0, world.places[MINE] - 300)
    run(world, 90, {0: MAIN, 1: USE})
    assert builder.health == 70


def test_a_homing_shot_ignores_what_is_beyond_its_reach():
    world = world_of({"weapons.flame.homing": 180})
    dragon(world, 0)
    dragon(world, 1, OPEN_SKY + 700 + 300j)
    run(world, 3, {0: MAIN})
    assert world.shots[0].velocity == 600


def test_a_stopping_shot_stops_nothing_before_they_meet():
    world = world_of({"weapons.fireball.stops_shots": True})
    dragon(world, 0), dragon(world, 1, OPEN_SKY + 300, heading=180)
    run(world, 6, {0: SPECIAL, 1: MAIN})
    assert len(world.shots) == 2
    run(world)
    assert [shot.weapon for shot in world.shots] == ["fireball"]


@pytest.mark.parametrize(("heading", "left"), [(0, 0), (180, 1)])
def test_the_edge_of_the_sky_ends_a_shot(heading, left):
    world = world_of()
    dragon(world, 0, 2400 + 1000j, heading=heading)
    run(world, 6, {0: MAIN})
    assert len(world.shots) == left
