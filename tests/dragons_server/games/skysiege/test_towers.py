from collections import Counter

import pytest

from shared.games.skysiege.commands import MAIN, USE
from shared.games.skysiege.events import Appeared, Finished
from tests.dragons_server.games.skysiege.builder import MINE, TOWER, building, dragon, run, world_of


def tower_and_mark(offset, *, team=0, built=1.0, consumed=None, changes=None, **flying):
    world = world_of(changes)
    building(world, TOWER, team, built=built, consumed=consumed)
    return world, dragon(world, 1, world.places[TOWER] + offset, **flying)


@pytest.mark.parametrize(
    ("offset", "health"), [(200 + 50j, 88), (-200 - 50j, 88), (310, 90), (599, 90), (601, 100)]
)
def test_the_main_gun_reaches_far_and_two_support_guns_cover_each_quarter(offset, health):
    world, mark = tower_and_mark(offset)
    run(world, 30)
    assert mark.health == health


def test_four_support_guns_fire_at_once_at_enemies_all_round():
    world = world_of(teams=(0, 1, 1))
    building(world, TOWER, 0)
    dragon(world, 1, world.places[TOWER] + 150 + 150j)
    dragon(world, 2, world.places[TOWER] - 160 - 160j)
    run(world)
    assert Counter((shot.weapon, shot.vx > 0) for shot in world.shots) == {
        ("bolt", True): 1,
        ("dart", True): 2,
        ("dart", False): 2,
    }


def test_a_gun_waits_for_its_reload():
    world, mark = tower_and_mark(400)
    run(world, 90)
    assert mark.health == 70


def test_a_gun_leads_a_crossing_dragon():
    world, mark = tower_and_mark(400, velocity=200j)
    run(world, 30)
    assert mark.health == 90


@pytest.mark.parametrize(("team", "built", "shield"), [(1, 1.0, 0), (0, 0.99, 0), (0, 1.0, 99)])
def test_a_tower_holds_its_fire_for_a_friend_while_unfinished_and_for_a_shield(team, built, shield):
    world, mark = tower_and_mark(200, team=team, built=built)
    mark.shielded_until = shield
    run(world)
    assert world.shots == []


def test_a_towers_shot_harms_no_building():
    world = world_of({"weapons.bolt.reach": 3000, "weapons.bolt.speed": 3000})
    building(world, TOWER, 0)
    mine, mark = building(world, MINE, 1), dragon(world, 1, MINE)
    run(world, 30)
    assert (mine.health, mark.health) == (200, 90)


def test_point_defence_shoots_down_what_comes_at_it():
    changes = {"weapons.flak.stops_shots": True, "weapons.flak.reach": 200}
    world, _ = tower_and_mark(500, consumed="gale", changes=changes, heading=180)
    run(world, 29, {1: MAIN})
    assert world.holdings[TOWER].health == 200
    plain, _ = tower_and_mark(500, changes=changes, heading=180)
    run(plain, 29, {1: MAIN})
    assert plain.holdings[TOWER].health == 190


@pytest.mark.parametrize(
    ("breed", "guns", "power"),
    [
        ("gale", {"flak", "far_dart"}, 1.2),
        ("ember", {"bolt", "dart"}, 1.4),
        ("mire", {"net", "far_dart"}, 1.5),
        ("rime", {"lance", "quick_dart"}, 1.6),
        ("basalt", {"mortar", "weak_dart"}, 1.7),
        ("aurum", {"shard", "quick_dart"}, 1.8),
    ],
)
def test_a_consumed_dragons_breed_and_price_set_the_guns_and_its_relics_do_not(breed, guns, power):
    world = world_of({"weapons.dart.damage": 10}, towers_consume=True)
    tower = building(world, TOWER, 0, built=0.995)
    dragon(world, 0, TOWER, breed=breed).flight.relics = ("health", "breath", "recovery")
    assert run(world, 1, {0: USE}) == [Finished(0, 0, TOWER, breed)]
    assert (world.pilots[0].dragon, world.pilots[0].deaths, tower.health) == (None, 0, pytest.approx(200))
    mark = dragon(world, 1, world.places[TOWER] + 200 + 50j)
    run(world)
    assert {shot.weapon for shot in world.shots} == guns
    run(world, 20)
    assert mark.health == pytest.approx(100 - 30 * power)


def test_only_the_finisher_is_consumed_and_comes_back_after_the_wait():
    world = world_of(teams=(0, 1, 0), towers_consume=True)
    building(world, TOWER, 0, built=0.995)
    dragon(world, 0, TOWER)
    dragon(world, 2, TOWER)
    (finished,) = run(world, 1, {0: USE, 2: USE})
    assert [seat for seat, _, _ in world.dragons()] == [2 - finished.seat]
    assert (run(world, 59), run(world)) == ([], [Appeared(finished.seat, "ember", 0)])


@pytest.mark.parametrize(("consume", "site"), [(False, TOWER), (True, MINE)])
def test_no_dragon_is_consumed_without_the_option_or_by_another_building(consume, site):
    world = world_of(towers_consume=consume)
    holding = building(world, site, 0, built=0.995)
    builder = dragon(world, 0, site, breed="aurum")
    assert run(world, 1, {0: USE}) == [Finished(0, 0, site)]
    assert (world.pilots[0].dragon, holding.tower, holding.power) == (builder, "plain", 1)
