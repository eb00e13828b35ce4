from twisted.internet.defer import Deferred

from dragons_server.net.connection import HANG_UP_SECONDS
from tests.end_to_end.wire_client import PASSWORD


def test_a_new_login_replaces_the_old_connection_at_once(rig):
    stale, bob = rig.game("Ann", "Bob")
    ann = rig.returning("Ann", stale.game_id)
    assert stale.heard()[-1]["code"] == "replaced"
    assert stale.transport.disconnecting
    stale.close()
    assert bob.lobby["seats"][0]["connected"]
    rig.player("Ann", "login")
    assert ann.heard()[-1]["code"] == "replaced"


def test_a_failed_login_replaces_nobody(rig):
    ann = rig.player("Ann")
    rig.greeted().refusal("login", name="Ann", password="guess")
    ann.ok("ping")


def test_a_new_login_waits_for_the_plan_that_the_old_connection_has_in_hand(rig):
    stale, _ = rig.game("Ann", "Bob")
    rig.uploads.hold()
    stale.upload({"step": 2})
    ann = rig.greeted()
    ann.send("login", name="Ann", password=PASSWORD)
    ann.send("join", game_id=stale.game_id)
    rig.uploads.release()
    assert ann.view["plan"]["step"] == 2


def test_of_several_logins_at_once_the_last_stays(rig):
    rig.player("Ann")
    clients = [rig.greeted() for _ in range(3)]
    rig.disk.hold()
    for client in clients:
        client.send("login", name="Ann", password=PASSWORD)
    rig.disk.release()
    assert [len(client.heard("farewell")) for client in clients] == [1, 1, 0]


def test_a_stop_says_farewell_to_all_and_cuts_off_those_who_linger(rig):
    clients = [rig.player("Ann"), rig.greeted()]
    stopped = []
    Deferred.fromCoroutine(rig.server.roll.close()).addCallback(stopped.append)
    assert [client.heard()[-1]["code"] for client in clients] == ["stopping", "stopping"]
    clients[0].close()
    rig.clock.advance(HANG_UP_SECONDS)
    assert (clients[1].transport.disconnected, stopped) == (True, [])
    clients[1].close()
    assert stopped
