import json

from dragons_server.net.connection import REFUSALS_BEFORE_REST, REST_SECONDS
from shared.protocol import skipping
from tests.dragons_server.toy_live_game import COMMANDS_A_SECOND, GOAL


def fallen_behind(live):
    ann, bob = live.live_game("Ann", "Bob")
    bob.heard()
    bob.news.clear()
    bob.transport.producer.pauseProducing()
    return ann, bob


def test_a_slow_reader_gets_the_newest_state_with_the_events_that_it_missed(live):
    ann, bob = fallen_behind(live)
    for amount in (1, 2, 3):
        assert bob.command("add", amount=amount)["type"] == "ok"
        live.play(2)
    assert (bob.heard(), ann.state["turn"]) == ([], 7)
    bob.transport.producer.resumeProducing()
    (state,) = bob.heard()
    assert (state["turn"], [each["amount"] for each in state["events"]]) == (7, [1, 2, 3])


def test_other_news_keeps_its_place_among_the_states(live):
    ann, bob = fallen_behind(live)
    live.play(3)
    ann.command("add", amount=GOAL)
    bob.transport.producer.resumeProducing()
    assert [each["type"] for each in bob.heard() if each["type"] != "games"] == ["state", "lobby", "state"]


def test_the_events_held_for_a_slow_reader_are_bounded(live, monkeypatch):
    monkeypatch.setattr(skipping, "MOST_EVENT_BYTES", 100)
    _, bob = fallen_behind(live)
    for amount in range(1, 20):
        bob.command("add", amount=amount)
        live.play(1)
    bob.transport.producer.resumeProducing()
    assert len(bob.events) <= 5
    assert bob.state["view"]["totals"][1] == sum(range(20))


def test_a_flood_is_answered_a_little_at_a_time_while_others_are_served(live):
    ann, bob = live.live_game("Ann", "Bob")
    requests = [
        {"type": "command", "id": 1000 + n, "game_id": 1, "command": {"do": "add", "amount": 1}}
        for n in range(200)
    ]
    payloads = [json.dumps(each).encode() for each in requests]
    ann.write(b"".join(len(each).to_bytes(4) + each for each in payloads))

    def answered():
        return [each["id"] - 1000 for each in ann.heard() if "id" in each]

    assert len(answered()) == COMMANDS_A_SECOND + REFUSALS_BEFORE_REST
    assert ann.transport.producerState == "paused"
    assert bob.command("add", amount=1)["type"] == "ok"
    live.clock.pump([REST_SECONDS] * 20)
    assert (answered(), ann.transport.producerState) == (list(range(200)), "producing")


def test_a_slow_reader_of_a_stream_misses_no_whole_view_and_no_event(stream):
    (ann,) = stream.live_game("Ann")
    eve = stream.player("Eve")
    eve.transport.producer.pauseProducing()
    eve.ok("watch", game_id=ann.game_id)
    for _ in range(4):
        ann.command("add", amount=1)
        stream.play(0.25)
    eve.transport.producer.resumeProducing()
    states = [(each["turn"], each["brief"], len(each["events"])) for each in eve.heard("state")]
    assert states == [(1, False, 0), (33, True, 4)]
