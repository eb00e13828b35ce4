from cmath import phase, rect
from copy import copy
from math import degrees, radians

import pytest
from msgspec.structs import replace

from shared.dice import Dice
from shared.games.skysiege.commands import BRAKE, LEFT, MAIN, RIGHT, SPECIAL, THRUST, USE, Steer
from shared.games.skysiege.flight import fly
from shared.games.skysiege.orbits import drift, places
from shared.games.skysiege.sky_map import Site, SkyMap
from tests.dragons_server.games.skysiege.builder import MINE, OPEN_SKY, SKY, VILLAGE, dragon, run, world_of


def flown(ticks, keys=0, changes=None, **start):
    world = world_of(changes)
    flight = dragon(world, 0, **start).flight
    run(world, ticks, {0: keys})
    return flight


def test_thrust_adds_speed_along_the_heading():
    flight = flown(3, THRUST, heading=90)
    assert flight.velocity == pytest.approx(60j)
    assert flight.place - OPEN_SKY == pytest.approx((20j + 40j + 60j) / 30)


def test_thrust_stops_at_the_breeds_top_speed():
    assert flown(40, THRUST).velocity == pytest.approx(300)


def test_a_dragon_keeps_its_course_as_it_turns():
    flight = flown(15, RIGHT, velocity=120)
    assert (flight.place - OPEN_SKY, degrees(flight.heading)) == pytest.approx((60, 90))


def test_left_undoes_right():
    assert degrees(flown(5, LEFT).heading) == pytest.approx(330)
    assert flown(5, LEFT | RIGHT).heading == 0


@pytest.mark.parametrize(("ticks", "heading"), [(1, 4), (2, 358), (5, 345), (9, 345)])
def test_an_aim_is_turned_to_by_the_short_way_and_no_faster_than_by_key(ticks, heading):
    assert degrees(flown(ticks, Steer(aim=3450), heading=10).heading) == pytest.approx(heading)


def test_a_turn_key_overrides_the_aim():
    assert degrees(flown(1, Steer(RIGHT, aim=2700)).heading) == pytest.approx(6)


def test_drag_slows_a_glide_and_braking_slows_it_more():
    assert flown(2, 0, {"flight.drag": 0.3}, velocity=100).vx == pytest.approx(98.01)
    assert flown(2, BRAKE, velocity=100).vx == pytest.approx(81)


def test_speed_above_the_top_wears_off_and_thrust_adds_nothing_to_it():
    assert flown(2, THRUST, velocity=400).vx == pytest.approx(381)


def test_a_snare_halves_the_top_speed_until_it_wears_off():
    world = world_of()
    flight = dragon(world, 0).flight
    flight.snared = 20
    run(world, 20, {0: THRUST})
    assert flight.vx == pytest.approx(150)
    run(world, 1, {0: THRUST})
    assert flight.vx == pytest.approx(170)


@pytest.mark.parametrize(("at", "gained"), [(200 + 0j, -5), (-400j, 1.25j)])
def test_the_sun_pulls_by_the_inverse_square(at, gained):
    assert flown(1, 0, {"sun.pull": 600}, at=at).velocity == pytest.approx(gained)


@pytest.mark.parametrize("way", [1, -1, 1j, -1j])
def test_an_edge_turns_a_dragon_back_and_does_not_wrap(way):
    flight = flown(1, at=2498.0 * way, velocity=120 * way)
    assert (flight.place, flight.velocity) == pytest.approx((2500 * way, -60 * way))


def test_an_attack_costs_breath_and_waits_for_its_reload():
    changes = {"weapons.flame.breath": 7, "weapons.flame.reload": 0.2}
    assert [flown(ticks, MAIN, changes).breath for ticks in (1, 6, 7, 13)] == [53, 53, 46, 39]


def test_the_special_has_first_call_on_scarce_breath():
    flight = flown(1, MAIN | SPECIAL, {"weapons.flame.breath": 30, "weapons.fireball.breath": 40})
    assert (flight.breath, flight.main_in, flight.special_in) == (20, 0, 30)


def test_breath_recovers_up_to_the_breeds_most():
    changes = {"weapons.flame.breath": 30, "weapons.flame.reload": 99, "breeds.ember.recovery": 15}
    assert [flown(ticks, MAIN, changes).breath for ticks in (31, 90)] == pytest.approx([45, 60])


def test_a_dash_throws_its_breather_forward():
    assert flown(1, SPECIAL, {"weapons.fireball.dash": 450}, heading=90).velocity == pytest.approx(450j)


def test_use_stays_locked_on_its_first_site_until_it_is_let_go():
    world = world_of()
    flight = dragon(world, 0, MINE).flight
    run(world, 1, {0: USE})
    flight.y = world.places[VILLAGE].imag
    run(world, 5, {0: USE})
    assert (flight.site, world.holdings[MINE].built, VILLAGE in world.holdings) == (
        MINE,
        pytest.approx(0.01),
        False,
    )
    run(world, 1, {0: 0})
    run(world, 1, {0: USE})
    assert (flight.site, VILLAGE in world.holdings) == (VILLAGE, True)


@pytest.mark.parametrize(("keys", "stays"), [(USE, True), (0, False), (USE | THRUST, False)])
def test_use_without_thrust_perches_on_a_moving_site(keys, stays):
    sites = (*SKY.sites[:MINE], replace(SKY.sites[MINE], period=60))
    world = world_of({"sun.pull": 600}, sky=replace(SKY, sites=sites))
    flight = dragon(world, 0, MINE).flight
    run(world, 150, {0: keys})
    assert (abs(flight.place - world.places[MINE]) == pytest.approx(75, abs=5)) == stays


def test_sites_circle_the_sun_and_each_other():
    sites = (Site("a", "roost", 1000, 40, 0), Site("b", "tower", 200, -20, 90, around="a"))
    sky = SkyMap("Two", 2000, sites)
    assert places(sky, 0) == pytest.approx((1000, 1000 + 200j))
    assert places(sky, 150) == pytest.approx((rect(1000, radians(45)), rect(1000, radians(45)) + 200))
    assert places(sky, 300) == pytest.approx((1000j, 800j))
    assert (abs(drift(sky, 0, 0)), degrees(phase(drift(sky, 0, 0)))) == pytest.approx((157.1, 90), abs=0.2)


def test_a_copy_that_is_flown_alone_agrees_with_the_server_to_the_last_bit():
    world, dice = (
        world_of({"sun.pull": 300, "flight.drag": 0.5, "weapons.fireball.dash": 200}),
        Dice.seeded(1),
    )
    flight = dragon(world, 0, MINE).flight
    predicted = copy(flight)
    for _ in range(100):
        steer = Steer(dice.below(128), aim=dice.pick([None, dice.below(3600)]))
        run(world, 1, {0: steer})
        fly(world.setting, predicted, steer, world.tick)
        assert predicted == flight
