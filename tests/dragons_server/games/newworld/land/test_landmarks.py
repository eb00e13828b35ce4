import pytest

from dragons_server.games.newworld.land.land import Landmark
from dragons_server.games.newworld.views import view_of
from shared.games.newworld.events import LandmarkFound
from tests.dragons_server.games.newworld.builder import RULES, checked, play, told, unit, world_of

PEAK = (0, 0)


def found(rival_at=9):
    world = world_of("^" + "." * 9, known=False)
    world.land.landmarks = [Landmark("peak", PEAK, 50)]
    unit(world, 0, "settler", (1, 0))
    rival = unit(world, 1, "settler", (rival_at, 0))
    play(world)
    return world, rival


def naming(name):
    return {"namings": [{"area": PEAK, "name": name}]}


def test_the_first_finder_scores_and_names_and_later_ones_read_the_name():
    world, rival = found()
    assert told(world, 0, LandmarkFound) == [LandmarkFound("peak", PEAK, RULES.landmarks.peak, may_name=True)]
    assert view_of(world, 1).landmarks == ()
    rival.area = (1, 0)
    play(world, naming("Old Grey"))
    assert [mark.name for mark in view_of(world, 1).landmarks] == ["Old Grey"]
    assert [nation.landmark_points for nation in world.nations] == [RULES.landmarks.peak, 0]
    assert "already" in checked(world, 0, naming("New Grey"))[1][0].reason


def test_two_who_find_one_together_both_score_and_one_names_it():
    world, _ = found(rival_at=1)
    assert [nation.landmark_points for nation in world.nations] == [RULES.landmarks.peak] * 2
    assert sorted(told(world, seat, LandmarkFound)[0].may_name for seat in (0, 1)) == [False, True]


@pytest.mark.parametrize(
    ("seat", "name", "cause"), [(1, "Mine", "first"), (0, "", "visible"), (0, "a\nb", "line")]
)
def test_a_bad_naming_says_why(seat, name, cause):
    plan, (dropped,) = checked(found()[0], seat, naming(name))
    assert plan.namings == ()
    assert cause in dropped.reason
