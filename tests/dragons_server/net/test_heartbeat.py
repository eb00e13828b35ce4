from dragons_server.net.backpressure import MOST_UNREAD_BYTES
from dragons_server.net.connection import GREETING_SECONDS
from shared.protocol.limits import LARGEST_REQUEST, SILENCE_SECONDS
from tests.end_to_end.wire_client import PASSWORD


def beating(rig, name):
    client = rig.connect()
    client.ask("hello", protocol=1, heartbeat=True)
    client.ok("register", name=name, password=PASSWORD)
    return client


def test_a_ping_is_answered_at_any_time(rig):
    for client in (rig.connect(), rig.greeted(), rig.player("Ann")):
        client.ok("ping")


def test_a_client_that_promised_a_heartbeat_is_dropped_only_once_it_falls_silent(rig):
    (ann,) = rig.lobby("Ann", seats=2)
    bob = beating(rig, "Bob")
    bob.join(ann.game_id)
    for _ in range(3):
        rig.clock.advance(SILENCE_SECONDS - 1)
        bob.ok("ping")
    rig.clock.advance(SILENCE_SECONDS - 1)
    assert ann.lobby["seats"][1]["connected"]
    rig.clock.advance(1)
    assert (bob.transport.disconnected, ann.lobby["seats"][1]["connected"]) == (True, False)


def test_a_script_that_never_pings_is_kept_but_one_that_never_says_hello_is_not(rig):
    script, mute = rig.player("Ann"), rig.connect()
    rig.clock.advance(GREETING_SECONDS)
    assert (script.transport.disconnected, mute.transport.disconnected) == (False, True)


def test_only_a_ping_overtakes_a_slow_request(rig):
    (ann,) = rig.game("Ann")
    rig.uploads.hold()
    first, second, ping = ann.upload({"step": 1}), ann.upload({"step": 2}), ann.send("ping")
    assert [answer["id"] for answer in ann.heard("ok")] == [ping]
    rig.uploads.release()
    assert [answer["id"] for answer in ann.heard("ok")] == [ping, first, second]


def test_a_client_is_not_blamed_for_silence_while_the_server_does_not_read(rig):
    ann = beating(rig, "Ann")
    rig.disk.hold()
    for _ in range(4):
        ann.send("create_game", game="toy", name="Evening", seats=1, padding="x" * (LARGEST_REQUEST // 2))
    rig.clock.advance(SILENCE_SECONDS)
    assert not ann.transport.disconnected


def test_a_client_that_never_reads_is_cut_off_but_one_that_catches_up_is_not(rig, monkeypatch):
    cap = MOST_UNREAD_BYTES // 16384
    monkeypatch.setattr("dragons_server.net.backpressure.MOST_UNREAD_BYTES", cap)
    stalled, slow = rig.greeted(), rig.greeted()
    for _ in range(cap):
        for client in (stalled, slow):
            client.transport.producer.pauseProducing()
            client.send("ping")
        slow.transport.producer.resumeProducing()
    assert (stalled.transport.disconnected, slow.transport.disconnected) == (True, False)
    assert len(stalled.transport.value()) < 2 * cap
