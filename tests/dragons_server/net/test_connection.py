import pytest

from dragons_server.net.connection import HANG_UP_SECONDS
from shared.protocol.limits import LARGEST_FRAME_BEFORE_LOGIN, LARGEST_REQUEST
from tests.end_to_end.wire_client import PASSWORD

PLAN = b'{"type":"plan","id":77,"game_id":1,"turn":1,"plan":%s}'


def test_hello_is_welcomed_with_or_without_an_id(rig):
    assert rig.connect().hello()["server"] == "Rig"
    assert rig.connect().ask("hello", protocol=1)["type"] == "welcome"


def test_another_protocol_is_refused_naming_both_versions(rig):
    client = rig.connect()
    message = client.refusal("hello", protocol=7)["message"]
    assert "protocol 1" in message
    assert "protocol 7" in message
    assert client.refusal("login", name="Ann", password="x")["code"] == "hello_first"


@pytest.mark.parametrize(
    ("payload", "answered_id", "cause"),
    [
        (b"", None, "not valid JSON"),
        (b"{nope", None, "not valid JSON"),
        (b"[1]", None, "Expected `object`"),
        (b'{"id":77}', 77, "`type`"),
        (b'{"type":"dance","id":"x"}', "x", "dance"),
        (b'{"type":"join","id":77,"game_id":"one"}', 77, "game_id"),
        (b'{"type":"join","id":77,"game_id":' + b"9" * 4000 + b"}", 77, "game_id"),
        (b'{"type":"join","id":[],"game_id":1}', None, "$.id"),
        (b'{"type":"login","id":77,"name":"\xff","password":""}', 77, "UTF-8"),
        (b'{"type":"login","id":77,"name":"\\ud800","password":""}', None, "not valid JSON"),
        (b'{"type":"login","id":77,"name":"a\\u0000","password":""}', 77, "NUL"),
        (PLAN % b'{"step\\u0000":1}', 77, "NUL"),
        (PLAN % (b'{"step":' + b"[" * 40 + b"]" * 40 + b"}"), 77, "nested"),
        (PLAN % (b"[" * 100_000 + b"]" * 100_000), None, "nested"),
        (PLAN % (b'{"step":[' + b"[]," * 50_000 + b"0]}"), 77, "too many values"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_malformed_frame_gets_its_cause_and_disturbs_nobody(rig, payload, answered_id, cause):
    ann, bob = rig.game("Ann", "Bob")
    bob.plan({}, ready=True)
    ann.send_frame(payload)
    (error,) = ann.heard("error")
    assert (error["id"], cause in error["message"]) == (answered_id, True), error
    ann.plan({}, ready=True)
    assert bob.view["turn"] == 2


def test_an_oversize_frame_ends_the_connection_and_nothing_after_it_is_read(rig):
    ann, bob = rig.game("Ann", "Bob")
    ann.write((LARGEST_REQUEST + 1).to_bytes(4))
    ann.upload({}, ready=True)
    assert [error["code"] for error in ann.heard("error")] == ["frame_too_large"]
    assert ann.transport.disconnecting
    assert (bob.lobby["seats"][0]["connected"], bob.lobby["seats"][0]["ready"]) == (False, False)


def test_frames_must_be_small_until_login(rig):
    padding = "x" * LARGEST_FRAME_BEFORE_LOGIN
    stranger = rig.connect()
    stranger.send("hello", protocol=1, padding=padding)
    assert stranger.wait_for("error")["code"] == "frame_too_large"
    rig.player("Ann").ok("logout", padding=padding)


def test_requests_sent_without_waiting_are_answered_in_order_and_before_their_news(rig):
    ann = rig.greeted()
    rig.disk.hold()
    ann.send("register", name="Ann", password=PASSWORD)
    ann.send("create_game", game="toy", name="Evening", seats=1)
    ann.send("start", game_id=1)
    rig.disk.release()
    kinds = [message["type"] for message in ann.heard() if message["type"] != "games"]
    assert kinds == ["ok", "ok", "lobby", "ok", "lobby", "lobby", "view"]


def test_a_client_that_sends_faster_than_it_is_answered_is_not_read_meanwhile(rig):
    (ann,) = rig.game("Ann")
    rig.uploads.hold()
    for _ in range(3):
        ann.upload({}, padding="x" * (LARGEST_REQUEST // 2))
    assert ann.transport.producerState == "paused"
    rig.uploads.release()
    assert (ann.transport.producerState, len(ann.heard("ok"))) == ("producing", 3)


def test_plans_sent_just_before_a_connection_is_lost_are_kept(rig):
    ann, bob = rig.game("Ann", "Bob")
    rig.uploads.hold()
    ann.upload({"step": 1})
    ann.upload({"step": 2})
    ann.close()
    rig.uploads.release()
    assert not bob.lobby["seats"][0]["connected"]
    assert rig.returning("Ann", ann.game_id).view["plan"]["step"] == 2


def test_small_frames_are_sent_without_delay(rig):
    assert rig.connect().transport.no_delay


def test_a_client_that_will_not_hang_up_after_an_oversize_frame_is_cut_off(rig):
    client = rig.connect()
    client.write(b"\xff\xff\xff\xff")
    assert not client.transport.disconnected
    rig.clock.advance(HANG_UP_SECONDS)
    assert client.transport.disconnected
