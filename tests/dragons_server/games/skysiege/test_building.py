import pytest

from dragons_server.games.skysiege.sight import view_of
from shared.games.skysiege.commands import MAIN, USE
from shared.games.skysiege.events import Abandoned, Finished, Razed, Started
from tests.dragons_server.games.skysiege.builder import (
    ENEMY_HOME,
    GUARD,
    HOME,
    MINE,
    OUTPOST,
    TOWER,
    VILLAGE,
    building,
    dragon,
    run,
    world_of,
)


@pytest.mark.parametrize("site", [MINE, VILLAGE, TOWER])
def test_a_mine_a_village_and_a_tower_cost_a_purse(site):
    world = world_of()
    dragon(world, 0, site)
    assert run(world, 99, {0: USE}) == [Started(0, 0, site)]
    assert run(world, 1, {0: USE}) == [Finished(0, 0, site)]
    assert (world.purses[0], world.holdings[site].health) == pytest.approx((0, 200), abs=1e-6)


def test_a_roost_costs_two_purses_and_a_half_and_teammates_build_it_faster():
    world = world_of(teams=(0, 0, 0, 1))
    for seat in range(3):
        dragon(world, seat, OUTPOST)
    run(world, 83, dict.fromkeys(range(3), USE))
    assert not world.holdings[OUTPOST].finished
    run(world, 5, dict.fromkeys(range(3), USE))
    assert world.holdings[OUTPOST].finished
    assert sum(world.purses[:3]) == pytest.approx(50)


@pytest.mark.parametrize(("off", "starts"), [(99.5, True), (100.5, False)])
def test_use_works_only_within_the_build_radius(off, starts):
    world = world_of({"flight.perch": 0})
    dragon(world, 0, world.places[MINE] + off)
    run(world, 1, {0: USE})
    assert (MINE in world.holdings) == starts


def test_nothing_is_begun_without_use_or_without_gold():
    world = world_of()
    dragon(world, 0, MINE)
    dragon(world, 1, VILLAGE)
    world.purses[1] = 0.0
    assert run(world, 5, {1: USE}) == []


def test_hit_points_rise_with_the_share_built_and_wounds_stay():
    world = world_of()
    building(world, MINE, 0, built=0.25, health=20)
    dragon(world, 0, MINE)
    run(world, 25, {0: USE})
    work = next(work for work in view_of(world, 1).moment.works if work.site == MINE)
    assert (work.built, work.health, work.most_health) == (500, 70, 100)


@pytest.mark.parametrize("built", [0.5, 1.0])
def test_an_enemy_can_neither_build_on_a_held_site_nor_mend_it(built):
    world = world_of()
    mine = building(world, MINE, 0, built=built, health=50)
    dragon(world, 1, MINE)
    run(world, 10, {1: USE})
    assert (mine.team, mine.built, mine.health, world.purses[1]) == (0, built, 50, 100)


def test_a_razed_site_is_neutral_and_begins_again_from_nothing():
    world = world_of()
    building(world, MINE, 0, health=10)
    dragon(world, 1, world.places[MINE] - 70)
    assert run(world, 1, {1: MAIN}) == [Razed(0, MINE, 1, 20)]
    assert run(world, 1, {1: USE}) == [Started(1, 1, MINE)]
    assert (world.holdings[MINE].built, world.holdings[MINE].health) == pytest.approx((0.01, 2))


def test_an_unfinished_site_is_abandoned_two_seconds_after_it_last_grew():
    world = world_of()
    building(world, MINE, 0, built=0.5)
    building(world, VILLAGE, 0)
    dragon(world, 0, MINE)
    assert run(world, 50) + run(world, 1, {0: USE}) + run(world, 59, {0: 0}) == []
    assert run(world) == [Abandoned(0, MINE)]
    assert set(world.holdings) == {HOME, ENEMY_HOME, VILLAGE}


@pytest.mark.parametrize(
    ("holder", "builder", "starts"),
    [(0, 0, True), (0, 1, False), (1, 1, True), (1, 0, False), (None, 0, False)],
)
def test_a_reserved_tower_is_for_whoever_holds_its_roost(holder, builder, starts):
    world = world_of()
    building(world, OUTPOST, 0)
    del world.holdings[HOME]
    if holder is not None:
        building(world, HOME, holder)
    dragon(world, builder, GUARD)
    run(world, 1, {builder: USE})
    assert (GUARD in world.holdings) == starts


def test_mending_costs_its_share_of_the_price_and_stops_when_whole():
    world = world_of()
    mine = building(world, MINE, 0, health=120)
    dragon(world, 0, MINE)
    run(world, 10, {0: USE})
    assert (mine.health, world.purses[0]) == pytest.approx((160, 90))
    run(world, 30, {0: USE})
    assert (mine.health, world.purses[0]) == pytest.approx((200, 80))


@pytest.mark.parametrize(
    ("site", "keys", "breath"),
    [(HOME, USE, 20), (HOME, 0, 10), (ENEMY_HOME, USE, 10), (MINE, USE, 10), (OUTPOST, USE, 10)],
)
def test_use_restores_breath_only_at_an_own_finished_roost(site, keys, breath):
    world = world_of()
    building(world, MINE, 0)
    flight = dragon(world, 0, site).flight
    flight.breath = 10.0
    run(world, 10, {0: keys})
    assert flight.breath == pytest.approx(breath)


def test_a_roost_gives_no_more_breath_than_the_breed_holds():
    world = world_of()
    flight = dragon(world, 0, HOME).flight
    run(world, 3, {0: USE})
    assert (flight.breath, world.purses[0]) == (60, 100)


@pytest.mark.parametrize(("built", "health", "paid"), [(0.997, None, 0.3), (1.0, 199, 0.25), (1.0, 200, 0)])
def test_the_last_tick_of_work_costs_only_what_is_left(built, health, paid):
    world = world_of()
    building(world, MINE, 0, built=built, health=health)
    dragon(world, 0, MINE)
    run(world, 3, {0: USE})
    assert 100 - world.purses[0] == pytest.approx(paid)
