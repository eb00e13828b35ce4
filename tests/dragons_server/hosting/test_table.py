import pytest

from dragons_server.hosting.attendance import PATIENCE_SECONDS
from dragons_server.hosting.table import RETRY_SECONDS


@pytest.mark.parametrize("stage", ["lobby", "game"])
def test_a_host_who_leaves_is_followed_at_once_by_a_connected_player(rig, stage):
    ann, bob, cat = getattr(rig, stage)("Ann", "Bob", "Cat")
    bob.close()
    ann.do("leave")
    assert (cat.lobby["host"], cat.listed["host"], cat.announced[-1]) == (2, "Cat", ("new_host", "Cat"))


@pytest.mark.parametrize("stage", ["lobby", "game"])
def test_a_host_who_stays_dropped_is_followed_for_good(rig, stage):
    ann, bob = getattr(rig, stage)("Ann", "Bob")
    ann.close()
    rig.wait(PATIENCE_SECONDS - 1)
    assert bob.lobby["host"] == 0
    rig.wait(1)
    assert bob.lobby["host"] == 1
    rig.restart()
    assert rig.returning("Ann", ann.game_id).lobby["host"] == 1


def test_a_host_who_comes_straight_back_stays_host(rig):
    ann, bob = rig.game("Ann", "Bob")
    ann.close()
    rig.wait(PATIENCE_SECONDS - 1)
    rig.returning("Ann", ann.game_id)
    rig.wait(PATIENCE_SECONDS)
    assert bob.lobby["host"] == 0


def test_a_living_player_becomes_host_before_a_defeated_one(rig):
    ann, bob, cat = rig.game("Ann", "Bob", "Cat")
    for each in (ann, bob, cat):
        each.plan({"resign": each is bob}, ready=True)
    ann.do("leave")
    assert bob.lobby["host"] == 2


def test_a_spectator_never_becomes_host(rig):
    (ann,) = rig.game("Ann")
    dan = rig.spectator("Dan", ann.game_id)
    ann.do("leave")
    rig.wait(PATIENCE_SECONDS)
    assert (dan.lobby["host"], dan.cannot("resume")) == (0, "not_your_seat")


def test_a_hand_over_that_the_disk_refused_is_tried_again(rig):
    ann, bob = rig.lobby("Ann", "Bob")
    ann.close()
    rig.disk.failing = True
    rig.wait(PATIENCE_SECONDS + 5)
    assert bob.lobby["host"] == 0
    rig.disk.failing = False
    rig.wait(RETRY_SECONDS)
    assert bob.lobby["host"] == 1
