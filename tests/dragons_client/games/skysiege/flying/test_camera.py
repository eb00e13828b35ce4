from itertools import pairwise

import pytest

from dragons_client.games.skysiege.flying.camera import Camera
from dragons_client.games.skysiege.flying.cockpit import Cockpit
from dragons_server.games.skysiege.sight import view_of, watchers_view
from tests.dragons_server.games.skysiege.builder import HOME, OPEN_SKY, SKY, dragon, world_of


def film(camera, world, seconds, seat=0, **how):
    view = watchers_view(world, True) if seat is None else view_of(world, seat)
    scene = Cockpit(world.setting, view.moment).scene(())
    return [camera.advance(scene, 1 / 60, **how) for _ in range(round(seconds * 60))]


def test_it_eases_ahead_of_the_dragon_unless_motion_is_reduced():
    world = world_of()
    dragon(world, 0, velocity=300)
    centres = film(Camera(), world, 4)
    assert centres[0] == pytest.approx(OPEN_SKY, abs=5)
    assert centres[-1] == pytest.approx(OPEN_SKY + 120, abs=1)
    assert set(film(Camera(), world, 1, still=True)) == {OPEN_SKY}


def test_it_stays_with_a_fallen_dragon_and_then_glides_to_the_roost():
    world, camera = world_of(), Camera()
    dragon(world, 0, velocity=300)
    last = film(camera, world, 4)[-1]
    world.pilots[0].dragon = None
    assert film(camera, world, 1.4)[-1] == pytest.approx(last, abs=1)
    centres = film(camera, world, 4)
    assert max(abs(after - before) for before, after in pairwise(centres)) < 200
    assert centres[-1] == pytest.approx(world.places[HOME], abs=1)


def test_only_a_player_without_a_dragon_can_look_away():
    world, camera = world_of(), Camera()
    camera.look_at(500j)
    assert film(camera, world, 2)[-1] == pytest.approx(500j, abs=1)
    dragon(world, 0)
    camera.look_at(500j)
    assert film(camera, world, 2)[-1] == pytest.approx(OPEN_SKY, abs=1)


def test_a_watcher_follows_a_dragon_then_another_when_it_falls_and_cannot_leave_the_sky():
    world, camera = world_of(), Camera()
    dragon(world, 0)
    dragon(world, 1, -OPEN_SKY)
    assert film(camera, world, 1, None)[-1] == pytest.approx(OPEN_SKY)
    world.pilots[0].dragon = None
    assert film(camera, world, 4, None)[-1] == pytest.approx(-OPEN_SKY, abs=1)
    camera.pan(1, 60)
    assert film(camera, world, 3, None)[-1].real == pytest.approx(SKY.reach, abs=1)
