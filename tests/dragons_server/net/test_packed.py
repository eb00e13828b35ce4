import json

from shared.protocol.packing import Inbox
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
