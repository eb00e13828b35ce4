import json

import pytest
from msgspec import Raw

from shared.protocol.limits import LARGEST_REQUEST
from shared.protocol.packing import Inbox, Outbox
from shared.protocol.requests import UploadPlan
from tests.dragons_server.rig import FakeClient
from tests.end_to_end.wire_client import PASSWORD


class PackedClient(FakeClient):
    def __init__(self, rig, name, how="login"):
        super().__init__(rig)
        self._inbox = Inbox()
        self.kinds = []
        """Of each message, its type and whether it came packed."""
        self.ask("hello", protocol=1, packed=True)
        self.ok(how, name=name, password=PASSWORD)

    def receive(self):
        length = self.read(4)
        payload = self.read(int.from_bytes(length))
        (plain,) = self._inbox.feed(length + payload)
        message = json.loads(plain)
        self.kinds.append((message["type"], plain != payload))
        return message


def test_one_who_asks_is_sent_packed_what_another_is_sent_plain(rig):
    (ann,) = rig.lobby("Ann", seats=2, turn_seconds=0)
    eve, max_ = rig.spectator("Eve", ann.game_id), PackedClient(rig, "Max", "register")
    max_.ok("watch", game_id=ann.game_id)
    for each in (eve, max_):
        each.heard()
        each.news.clear()
    ann.do("start")
    for _ in range(3):
        ann.do("say", text="Hello")
        ann.plan({"step": 1}, ready=True)
    assert max_.heard() == eve.heard()
    assert max_.view["turn"] == 4
    assert {kind for kind, packed in max_.kinds if packed} == {"view", "lobby"}


def test_views_stay_right_through_changes_of_seat_and_a_new_connection(rig):
    (ann,) = rig.lobby("Ann", seats=2, turn_seconds=0)
    ann.do("add_companion", name="Kim")
    ann.do("start")
    game_id = ann.game_id
    for turn in range(3):
        ann = PackedClient(rig, "Ann")
        ann.join(game_id)
        for seat, step in ((1, 5), (0, 2)):
            ann.do("change_seat", seat=seat)
            assert (ann.view["seat"], ann.view["view"]["total"]) == (seat, turn * step)
            ann.plan({"step": step}, ready=True)
        assert ann.view["view"]["total"] == (turn + 1) * 2


@pytest.fixture
def ann(rig):
    (plain,) = rig.lobby("Ann", seats=2, turn_seconds=0)
    plain.do("start")
    ann = PackedClient(rig, "Ann")
    ann.join(plain.game_id)
    return ann


def uploads(*plans):
    outbox = Outbox()
    return [
        outbox.encode(UploadPlan(id=100 + n, game_id=1, turn=1, plan=Raw(json.dumps(plan).encode())))
        for n, plan in enumerate(plans)
    ]


def test_packed_plans_that_wait_behind_another_are_stored_in_order(rig, ann):
    rig.disk.hold()
    for frame in uploads({"step": 1}, {"step": 2, "gift": 4}, {"step": 3}):
        ann.write(frame)
    rig.disk.release()
    assert [ann.wait_for(id=100 + n)["revision"] for n in range(3)] == [1, 2, 3]
    ann.plan({}, ready=True)
    assert ann.view["view"]["total"] == 7


@pytest.mark.parametrize(
    ("frame", "code", "cause"),
    [
        (uploads({"step": 1}, {"step": 2})[1], "malformed", "never came"),
        (uploads({"step": 1})[0][:-1] + b"?", "malformed", "damaged"),
        (uploads({"step": "a" * LARGEST_REQUEST})[0], "frame_too_large", str(LARGEST_REQUEST)),
    ],
    ids=["orphan", "damaged", "huge"],
)
def test_a_plan_that_cannot_be_unpacked_ends_the_connection_and_the_stored_one_stands(
    rig, ann, frame, code, cause
):
    ann.plan({"step": 9})
    ann.write(frame + uploads({"step": 5})[0])
    error = ann.wait_for("error")
    assert (error["code"], cause in error["message"], ann.transport.disconnecting) == (code, True, True)
    ann.close()
    assert rig.returning("Ann", 1).view["plan"]["step"] == 9


def test_nothing_is_unpacked_before_a_login(rig):
    stranger = rig.connect()
    stranger.ask("hello", protocol=1, packed=True)
    stranger.write(uploads({"step": 1})[0])
    assert "not valid JSON" in stranger.wait_for("error")["message"]


def test_a_packed_plan_is_paced_by_its_unpacked_size(ann):
    ann.write(b"".join(uploads(*[{"step": "a" * (LARGEST_REQUEST // 2)}] * 30)))
    assert 10 < len([each for each in ann.heard("ok") if each["id"] >= 100]) < 20
