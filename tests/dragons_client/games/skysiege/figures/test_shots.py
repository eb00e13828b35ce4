import pytest

from dragons_client.games.skysiege.figures.marks import Mark
from dragons_client.games.skysiege.figures.shots import paint_shots
from dragons_client.games.skysiege.figures.stamps import Kept
from dragons_client.games.skysiege.scene import Shot
from shared.games.skysiege.names import WEAPONS
from tests.dragons_client.games.skysiege.figures.staging import VISIBLE, pixels, scene_of

pytestmark = pytest.mark.usefixtures("qapp")


def look(*shots, **more):
    return pixels(lambda painter: paint_shots(painter, scene_of(shots=shots, **more), VISIBLE))


def test_every_weapon_looks_its_own():
    looks = {look(Shot(weapon, 0, 0, 0)) for weapon in WEAPONS}
    assert len(looks) == len(WEAPONS)
    assert all(map(any, looks))


def test_a_shot_that_can_hurt_the_viewer_is_marked():
    amber = Shot("flame", 1, 0, 0)
    assert look(amber, team=0) != look(amber, team=1) == look(amber, team=None)


def test_a_watcher_tells_the_teams_shots_apart():
    assert look(Shot("ray", 0, 0, 0), team=None) != look(Shot("ray", 1, 0, 0), team=None)


def test_a_shot_points_where_it_flies():
    assert look(Shot("icicle", 0, 0, 0)) != look(Shot("icicle", 0, 0, 1))


def test_helpers_are_drawn():
    assert any(look(helpers=[0j]))
    assert not any(look())


def test_kept_stamps_are_bounded_and_the_longest_unused_goes():
    kept = Kept(100_000)
    used, unused = (kept.stamp(Mark.STAR.cell(), size) for size in (11, 13))
    for size in range(40, 80):
        kept.stamp(Mark.GLOW.cell(), size)
        assert kept.stamp(Mark.STAR.cell(), 11) is used
    assert kept.bytes <= 100_000
    assert kept.stamp(Mark.STAR.cell(), 13) is not unused
