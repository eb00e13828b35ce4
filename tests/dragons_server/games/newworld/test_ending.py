import pytest

from dragons_server.games.newworld.views import view_of
from shared.games.newworld.events import PlayerOut
from shared.games.newworld.glory.points import Points
from tests.dragons_server.games.newworld.builder import play, told, unit, world_of


def scored(*scores, teams=None, **options):
    world = world_of(teams=teams or range(len(scores)), **options)
    for seat in range(len(scores)):
        unit(world, seat, "settler", (5 * seat, 5))
    play(world)
    for nation, score in zip(world.nations, scores, strict=True):
        nation.colony_points, nation.first_revealed = score, 0
    return world


def test_the_three_activities_add_up_and_rivals_see_only_the_total():
    world = scored(7, 0)
    world.nations[0].first_revealed, world.nations[0].landmark_points = 59, 20
    ship = unit(world, 1, "ship", (18, 2), level=2)
    unit(world, 1, "infantry", ship.area, holder=ship)
    world.remove_unit(ship, by=0)
    assert view_of(world, 0).points == Points(colonies=7, exploration=25, combat=30)
    assert (view_of(world, 1).players[0].score, view_of(world, 1).points) == (62, Points())


@pytest.mark.parametrize(("scores", "winners"), [((100, 99), [0]), ((100, 101), [1]), ((100, 100), [0, 1])])
def test_the_highest_at_the_winning_score_wins(scores, winners):
    world = scored(*scores, winning_score=100)
    play(world)
    assert (world.outcome.ended_by, world.outcome.winners) == ("score", winners)


def test_the_last_turn_is_played_and_then_the_best_team_wins():
    world = scored(9, 1, 8, teams=(0, 0, 1), last_turn=3, winning_score=10)
    play(world)
    assert (world.outcome, view_of(world, 0).map_code) == (None, "")
    play(world)
    assert (world.outcome.ended_by, world.outcome.winners) == ("limit", [0, 1])
    assert view_of(world, 0).map_code == str(world.code)


def test_a_nation_with_no_way_to_a_colony_is_out_and_cannot_win():
    world = scored(1, 50, 2, war=True)
    unit(world, 1, "explorer", (9, 14))
    world.remove_unit(world.units_of(1)[0])
    play(world)
    assert told(world, 0, PlayerOut) == [PlayerOut(1)]
    assert (world.units_of(1), world.nations[0].war, world.outcome) == ([], (2,), None)
    world.remove_unit(world.units_of(2)[0])
    play(world)
    assert (world.outcome.ended_by, world.outcome.ranks) == ("last_standing", [1, 3, 2])
