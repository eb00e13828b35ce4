import pytest

from dragons_client.games.skysiege.sounds import FAR, NEAR, sounds_of
from dragons_client.theme.speaker import Sound
from shared.games.skysiege import events as told
from shared.games.skysiege.names import WEAPONS
from shared.games.skysiege.view import Hit
from tests.dragons_client.games.skysiege.figures.staging import flyer, scene_of
from tests.dragons_server.games.skysiege.builder import HOME, MINE


def heard(fired=(), hits=(), events=(), place=0):
    return sounds_of(
        scene_of(flyer(0, place=place), changes={"weapons.spark.splash": 9}), fired, hits, events
    )


def test_each_breeds_main_attack_has_a_sound_of_its_own():
    mains = [breed.main for breed in scene_of().setting.rules.breeds.values()]
    assert len({Sound(name) for name in heard(mains)}) == len(mains)


def test_hurting_and_being_hurt_differ_and_the_blows_of_others_are_silent():
    def blow(owner, seat):
        return heard(hits=[Hit(WEAPONS.index("ray"), owner, 0, 0, seat, None)] * 5)

    assert (blow(0, 1), blow(1, 0), blow(2, 1), blow(0, None)) == ([Sound.STRIKE], [Sound.HURT], [], [])


@pytest.mark.parametrize(("place", "sounds"), [(0, [Sound.BLAST]), (NEAR, [])])
def test_a_burst_is_heard_nearby(place, sounds):
    assert heard(hits=[Hit(WEAPONS.index("spark"), 1, 0, 0, None, None)], place=place) == sounds


@pytest.mark.parametrize(("place", "sounds"), [(0, [Sound.RUIN]), (NEAR, [Sound.RUMBLE]), (FAR, [])])
def test_a_fall_fades_with_distance_but_for_a_roosts(place, sounds):
    assert heard(events=[told.Razed(1, MINE, None, 0)], place=place) == sounds
    assert heard(events=[told.Razed(1, HOME, None, 0)], place=place) == [Sound.RUIN]


def test_an_own_kill_rings_from_anywhere():
    assert heard(events=[told.Slain(1, "gale", 0, 0, "sun", 0, 5)], place=FAR) == [Sound.SLAIN, Sound.BOUNTY]


def test_a_watcher_is_paid_for_no_death():
    scene = scene_of(team=None)
    assert sounds_of(scene, (), (), [told.Slain(1, "gale", 0, 0, "sun", None, 0)]) == [Sound.RUMBLE]
