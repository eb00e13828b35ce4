import json

import pytest

from dragons_server.net.connection import REFUSALS_BEFORE_REST, REST_SECONDS
from shared.protocol.limits import REQUESTS_AT_ONCE
from tests.dragons_server.toy_live_game import COMMANDS_A_SECOND, GOAL, STREAM_TICK


def quietly(client, amount=1, times=1):
    command = {"do": "add", "amount": amount}
    payload = json.dumps({"type": "command", "game_id": 1, "command": command, "quiet": True}).encode()
    client.write((len(payload).to_bytes(4) + payload) * times)


def answers(client):
    return client.heard("ok") + client.heard("error")


def total(rig, client):
    rig.clock.advance(STREAM_TICK)
    return client.state["view"]["totals"][0]


def test_a_quiet_command_is_carried_out_and_not_answered(stream):
    (ann,) = stream.live_game("Ann")
    quietly(ann, 3, times=2)
    assert (total(stream, ann), answers(ann)) == (6, [])


def test_one_that_is_refused_or_early_or_a_spectators_is_dropped(stream):
    (ann,) = stream.game("Ann")
    eve = stream.spectator("Eve", ann.game_id)
    quietly(ann, times=2)
    stream.play(3)
    quietly(ann, 0)
    quietly(eve)
    assert (total(stream, ann), answers(ann), answers(eve)) == (0, [], [])


@pytest.mark.parametrize("amount", [-1, GOAL + 1, "all"])
def test_one_that_is_malformed_is_answered_with_its_cause(stream, amount):
    (ann,) = stream.live_game("Ann")
    quietly(ann, amount)
    (error,) = answers(ann)
    assert (error["code"], "$.amount" in error["message"], total(stream, ann)) == ("malformed", True, 0)


def test_one_needs_a_login(stream):
    stranger = stream.greeted()
    quietly(stranger)
    assert [each["code"] for each in answers(stranger)] == ["not_logged_in"]


def test_it_does_not_wait_behind_a_request_that_waits_for_the_disk(stream):
    ann, bob = stream.live_game("Ann", "Bob")
    stream.disk.hold()
    ann.send("say", game_id=1, text="Follow me")
    quietly(ann)
    stream.clock.advance(STREAM_TICK)
    assert (len(bob.events), answers(ann)) == (1, [])


def test_those_within_the_games_limit_cost_nothing_of_the_accounts(stream):
    (ann,) = stream.live_game("Ann")
    quietly(ann, times=COMMANDS_A_SECOND)
    assert stream.server.paces.of(1, stream.clock).left == REQUESTS_AT_ONCE
    quietly(ann, times=3)
    assert stream.server.paces.of(1, stream.clock).left == REQUESTS_AT_ONCE - 3


def test_a_flood_is_dropped_and_read_a_little_at_a_time(stream):
    (ann,) = stream.live_game("Ann")
    quietly(ann, times=COMMANDS_A_SECOND + REFUSALS_BEFORE_REST + 5)
    assert (ann.transport.producerState, total(stream, ann)) == ("paused", COMMANDS_A_SECOND)
    stream.clock.advance(REST_SECONDS)
    assert (ann.transport.producerState, total(stream, ann)) == ("producing", COMMANDS_A_SECOND)
    assert answers(ann) == []
