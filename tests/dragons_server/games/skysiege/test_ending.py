import pytest

from dragons_server.games.skysiege.ending import score
from shared.games.skysiege.commands import MAIN, USE
from tests.dragons_server.games.skysiege.builder import (
    ENEMY_HOME,
    HOME,
    MINE,
    OUTPOST,
    building,
    dragon,
    run,
    world_of,
)


def besiege(world, seat, site):
    world.holdings[site].health = 10.0
    dragon(world, seat, world.places[site] - 70)


@pytest.mark.parametrize(
    ("victory", "outpost", "falls", "won"),
    [
        ("all", None, ENEMY_HOME, True),
        ("all", 0.99, ENEMY_HOME, True),
        ("all", 1.0, ENEMY_HOME, False),
        ("home", 1.0, ENEMY_HOME, True),
        ("home", 1.0, OUTPOST, False),
    ],
)
def test_victory_takes_all_finished_roosts_or_the_starting_one(victory, outpost, falls, won):
    world = world_of(teams=(0, 1, 0), victory=victory)
    if outpost:
        building(world, OUTPOST, 1, built=outpost)
    besiege(world, 0, falls)
    run(world, 1, {0: MAIN})
    ending = world.outcome and (world.outcome.ended_by, world.outcome.winners, world.outcome.ranks)
    assert ending == (("roosts", [0, 2], [1, 3, 1]) if won else None)


def test_a_fallen_starting_roost_is_not_saved_by_building_it_again():
    world = world_of({"building.gold_a_second": 9000, "buildings.roost.purses": 1}, victory="home")
    besiege(world, 0, ENEMY_HOME)
    dragon(world, 1, ENEMY_HOME)
    run(world, 3, {0: MAIN, 1: USE})
    assert (world.outcome.winners, world.outcome.scores) == ([0], [25, 0])


@pytest.mark.parametrize(("kills", "winners"), [((0, 1), [1]), ((1, 0), [0]), ((0, 0), [])])
def test_where_both_fall_at_once_the_score_decides(kills, winners):
    world = world_of()
    world.pilots[0].kills, world.pilots[1].kills = kills
    besiege(world, 0, ENEMY_HOME)
    besiege(world, 1, HOME)
    run(world, 1, {0: MAIN, 1: MAIN})
    assert world.outcome.winners == winners


@pytest.mark.parametrize(("minutes", "outpost", "winners"), [(1, True, [1]), (3, False, [0, 2])])
def test_at_the_minute_limit_more_roosts_win_and_then_the_teams_score(minutes, outpost, winners):
    world = world_of(teams=(0, 1, 0), minute_limit=minutes)
    for pilot, kills in zip(world.pilots, (2, 3, 2), strict=True):
        pilot.kills = kills
    if outpost:
        building(world, OUTPOST, 1)
    world.tick += 1800 * minutes - 2
    run(world)
    assert world.outcome is None
    run(world)
    assert (world.outcome.ended_by, world.outcome.winners) == ("limit", winners)


def test_in_a_draw_nobody_wins_or_outranks_another():
    world = world_of(teams=(0, 1, 0), minute_limit=1)
    world.pilots[0].kills = world.pilots[1].kills = 2
    world.tick += 1800
    run(world)
    assert (world.outcome.winners, world.outcome.ranks) == ([], [1, 1, 1])


def test_the_score_counts_kills_razed_buildings_and_gold_built():
    world = world_of({"building.gold_a_second": 14})
    world.pilots[0].kills, world.pilots[0].razed = 3, 2
    dragon(world, 0, MINE)
    run(world, 220, {0: USE})
    assert score(world, 0) == 30 + 50 + 20
