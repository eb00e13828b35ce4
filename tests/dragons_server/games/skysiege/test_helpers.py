import pytest

from shared.games.skysiege.commands import USE
from tests.dragons_server.games.skysiege.builder import OPEN_SKY, VILLAGE, building, dragon, run, world_of


def hurt_at_a_village(health, team=0, built=1.0):
    world = world_of({"flight.perch": 0})
    building(world, VILLAGE, team, built=built)
    return world, dragon(world, 0, world.places[VILLAGE] + 90, health=health)


def test_a_helper_heals_only_when_it_arrives_and_costs_nothing():
    world, hurt = hurt_at_a_village(50)
    run(world, 1, {0: USE})
    run(world, 5, {0: 0})
    assert (len(world.helpers), hurt.health) == (1, 50)
    run(world, 25)
    assert (len(world.helpers), hurt.health, world.purses[0]) == (0, 60, 100)


def test_a_helper_sets_out_each_half_second():
    world, hurt = hurt_at_a_village(10)
    run(world, 45, {0: USE})
    run(world, 30, {0: 0})
    assert hurt.health == 40


def test_no_more_come_than_the_wounds_need_and_none_heals_beyond_whole():
    world, hurt = hurt_at_a_village(85)
    run(world, 90, {0: USE})
    assert (hurt.health, world.last_id) == (100, 2)


@pytest.mark.parametrize(("team", "built"), [(1, 1.0), (0, 0.5)])
def test_an_enemys_village_and_an_unfinished_one_send_none(team, built):
    world, hurt = hurt_at_a_village(50, team, built)
    run(world, 40, {0: USE})
    assert (hurt.health, world.helpers) == (50, [])


def test_a_helper_gives_up_on_a_dragon_that_has_flown():
    world, hurt = hurt_at_a_village(50)
    run(world, 1, {0: USE})
    hurt.flight.y = OPEN_SKY.imag
    run(world, 59, {0: 0})
    assert len(world.helpers) == 1
    run(world)
    assert (hurt.health, world.helpers) == (50, [])


def test_a_helper_does_not_outlive_its_dragon():
    world, hurt = hurt_at_a_village(50)
    run(world, 1, {0: USE})
    hurt.flight.x = hurt.flight.y = 0.0
    run(world)
    assert world.helpers == []


def test_a_helper_drifts_at_its_speed_until_it_is_well_inside_the_dragon():
    world, hurt = hurt_at_a_village(50)
    run(world, 1, {0: USE})
    world.helpers[0].x, world.helpers[0].y = hurt.flight.x - 62, hurt.flight.y
    run(world, 10, {0: 0})
    assert (hurt.flight.x - world.helpers[0].x, hurt.health) == pytest.approx((12, 50))
    run(world)
    assert hurt.health == 60
