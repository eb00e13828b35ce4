import pytest

from dragons_server.store.database import StoreFault


@pytest.fixture
def crowd(rig):
    """Ann's plan is on the disk, and those of Bob and Cy have just been handed to it. Dan is not ready."""
    *players, dan = rig.game("Ann", "Bob", "Cy", "Dan")
    rig.disk.hold()
    asked = [player.upload({"gift": 1}, ready=True) for player in players]
    (first,) = rig.disk.waiting
    rig.disk.hold()
    first.callback(None)
    assert [len(player.heard("ok")) for player in players] == [1, 0, 0]
    return players, asked, dan


def marks(lobby):
    return [seat["ready"] for seat in lobby["seats"]]


def test_plans_that_come_while_the_disk_is_busy_share_one_write_and_one_lobby(rig, crowd):
    players, asked, dan = crowd
    lobbies = len(dan.heard("lobby"))
    assert len(rig.disk.waiting) == 1
    rig.disk.release()
    assert [each.wait_for(id=n)["type"] for each, n in zip(players, asked, strict=True)] == ["ok"] * 3
    assert list(map(marks, dan.heard("lobby")[lobbies:])) == [[True, True, True, False]]
    rig.restart()
    assert marks(rig.returning("Dan", dan.game_id).lobby) == [True, True, True, False]


def test_a_shared_write_that_fails_refuses_each_of_its_plans_and_the_next_is_tried(rig, crowd):
    players, asked, dan = crowd
    last = dan.upload({}, ready=True)
    rig.disk.waiting.pop().errback(StoreFault("database or disk is full"))
    rig.disk.release()
    answers = [each.wait_for(id=n) for each, n in zip((*players, dan), (*asked, last), strict=True)]
    assert [answer.get("code") for answer in answers] == [None, "server_fault", "server_fault", None]
    assert marks(dan.lobby) == [True, False, False, True]
