import pytest

from dragons_server.games.skysiege.beginning import enlist
from dragons_server.games.skysiege.sight import view_of
from shared.games.skysiege.commands import USE
from shared.games.skysiege.events import Appeared
from tests.dragons_server.games.skysiege.builder import (
    MINE,
    OUTPOST,
    VILLAGE,
    building,
    dragon,
    run,
    world_of,
)

POOR = {"gold.start": 0, "gold.growth": 3}


def test_gold_grows_with_the_teams_finished_roosts_and_mines_alike_for_all_its_players():
    world = world_of(POOR | {"gold.a_roost": 2, "gold.a_mine": 5}, teams=(0, 1, 0))
    building(world, MINE, 0)
    building(world, OUTPOST, 0)
    building(world, VILLAGE, 1)
    run(world, 30)
    assert world.purses == pytest.approx([12, 5, 12])
    assert view_of(world, 2).moment.own.growth == 12


@pytest.mark.parametrize("site", [MINE, OUTPOST])
def test_an_unfinished_building_earns_nothing(site):
    world = world_of(POOR | {"gold.a_roost": 2, "gold.a_mine": 5})
    building(world, site, 0, built=0.99)
    run(world, 30)
    assert world.purses == pytest.approx([5, 5])


def test_gold_stops_at_a_full_purse():
    world = world_of(POOR | {"gold.start": 99})
    run(world, 30)
    assert world.purses == [100, 100]


@pytest.mark.parametrize(("curve", "gains"), [(True, [0.15, 0.1, 0.06]), (False, [0.1, 0.1, 0.1])])
def test_the_curve_makes_gold_grow_fast_when_low_and_slowly_when_high(curve, gains):
    world = world_of(POOR, teams=(0, 1, 0), gold_curve=curve)
    world.purses = [0.0, 50.0, 90.0]
    run(world)
    assert [now - before for now, before in zip(world.purses, (0, 50, 90), strict=True)] == pytest.approx(
        gains
    )


@pytest.mark.parametrize(("grows", "gold"), [(True, 3), (False, 0)])
def test_the_host_says_whether_gold_grows_during_the_wait(grows, gold):
    world = world_of(POOR, hatching=True, gold_while_waiting=grows)
    dragon(world, 1)
    run(world, 30)
    assert world.purses == pytest.approx([gold, 3])


def test_one_who_cannot_pay_earns_once_the_wait_is_over():
    world = world_of(POOR | {"gold.growth": 30}, hatching=True, gold_while_waiting=False)
    assert run(world, 59 + 39) == []
    assert {type(event) for event in run(world)} == {Appeared}


@pytest.mark.parametrize(
    ("shared", "gold", "cap"), [(False, [90, 100, 100], 100), (True, [190, 100, 190], 200)]
)
def test_with_one_purse_a_team_spends_the_same_gold(shared, gold, cap):
    world = world_of(teams=(0, 1, 0), team_purse=shared)
    dragon(world, 0, MINE)
    run(world, 10, {0: USE})
    assert [view_of(world, seat).moment.own.gold for seat in range(3)] == gold
    assert view_of(world, 2).moment.own.purse == cap


def test_a_teams_purse_earns_for_each_player_and_grows_with_a_latecomer():
    world = world_of(POOR | {"gold.start": 10}, teams=(1, 0, 1), team_purse=True)
    run(world, 30)
    assert world.purses == pytest.approx([13, 26])
    enlist(world, 0)
    assert world.purses == pytest.approx([23, 26])
    assert view_of(world, 1).moment.own.purse == 200


def test_a_teams_purse_serves_the_longest_wait_first():
    for seed in range(8):
        world = world_of(teams=(0, 1, 0), team_purse=True, seed=seed)
        world.purses[0], world.pilots[0].appears_at, world.pilots[2].appears_at = 50.0, 1, 0
        assert [event.seat for event in run(world)] == [2]
