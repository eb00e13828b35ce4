from types import SimpleNamespace

import pytest
from msgspec import Raw, json
from msgspec.structs import replace

from dragons_client.net.link import CATCH_UP_SECONDS, Link
from dragons_client.net.transport import Cause, Failure
from shared.protocol.codec import decode_request, encode
from shared.protocol.messages import Error, Farewell, LastCall, LiveState, Ok
from shared.protocol.packing import servers_shelves
from shared.protocol.requests import Command, Hello, Join, Login, Ping, UploadPlan
from tests.dragons_client.net.fakes import WELCOME, FakeClock, FakeLine, Recorder

NEWS = LastCall(game_id=1, turn=1)


def dialled():
    network, listener, clock = FakeLine(), Recorder(), FakeClock()
    network.receiver = Link(network, listener, clock)
    return network.receiver, network, listener, clock


def test_answers_go_to_their_askers_and_news_to_the_listener_however_the_bytes_are_cut():
    link, network, listener, _ = dialled()
    network.say(WELCOME)
    answers = []
    link.ask(Join(game_id=1), answers.append)
    answer = Ok(id=network.sent[-1].id)
    for byte in b'\0\0\0\x0e{"type":"new"}' + encode(answer) + encode(NEWS):
        link.received(bytes([byte]))
    assert answers == [answer]
    assert listener.calls == [("welcomed", WELCOME), ("heard", NEWS)]


def test_a_link_lives_while_its_pings_are_answered_and_ends_within_four_silent_seconds():
    _, network, listener, clock = dialled()
    network.say(WELCOME)
    for _ in range(60):
        clock.advance(1)
        network.say(Ok(id=network.sent[-1].id))
    hello, *pings = network.sent
    assert hello == Hello(protocol=1, heartbeat=True, packed=True)
    assert pings == [Ping(id=second) for second in range(1, 61)]
    assert not network.closed
    clock.advance(4)
    assert listener.calls[1:] == [("failed", Failure(Cause.SILENT))]


def test_a_server_is_given_time_to_check_a_password():
    link, network, _, clock = dialled()
    network.say(WELCOME)
    link.ask(Login(name="Ann", password="secret"), print)
    clock.advance(15)
    assert not network.closed
    clock.advance(15)
    assert network.closed


@pytest.mark.parametrize(("seconds", "closed"), [(6, False), (600, True)])
def test_a_link_outlasts_a_busy_moment_but_is_given_up_at_once_after_a_sleep(seconds, closed):
    _, network, _, clock = dialled()
    network.say(WELCOME)
    clock.sleep(seconds)
    clock.advance(CATCH_UP_SECONDS)
    assert network.closed == closed


@pytest.mark.parametrize("seconds", [6, 600])
def test_what_came_during_a_stall_is_heard_before_any_ping_or_giving_up(seconds):
    _, network, listener, clock = dialled()
    network.say(WELCOME)
    clock.sleep(seconds)
    network.write = pytest.fail
    clock.advance(0)
    network.say(farewell := Farewell(code="stopping", message=""))
    assert listener.calls[-1] == ("heard", farewell)


def test_another_protocol_is_reported_in_the_servers_words():
    _, network, listener, _ = dialled()
    network.say(Error(id=None, code="wrong_protocol", message="It speaks 2."))
    assert listener.calls == [("failed", Failure(Cause.TURNED_AWAY, "It speaks 2.", "wrong_protocol"))]


@pytest.mark.parametrize(("frame", "cause"), [(b"\0\0\0\1{", "not valid JSON"), (b"\xff" * 4, "too large")])
def test_a_malformed_frame_ends_the_link_with_its_cause(frame, cause):
    link, network, listener, _ = dialled()
    network.say(WELCOME)
    link.received(frame + encode(NEWS))
    (_, (call, failure)) = listener.calls
    assert (call, failure.cause, network.closed) == ("failed", Cause.MALFORMED, True)
    assert cause in failure.detail


def test_a_second_plan_costs_only_its_change_once_the_server_has_agreed():
    written, clock = [], FakeClock()
    link = Link(SimpleNamespace(write=written.append), Recorder(), clock)
    link.received(encode(replace(WELCOME, packed=True)))
    for gold in (1, 2):
        plan = json.encode({"gold": gold, "routes": list(range(1000))})
        link.ask(UploadPlan(game_id=1, turn=1, plan=Raw(plan)), print)
    shelves = servers_shelves()
    *_, last = (decode_request(shelves.plain(frame[4:])) for frame in written)
    assert (bytes(last.plan), len(written[-1]) < 100) == (plan, True)


def test_a_quiet_command_waits_for_no_answer():
    link, network, _, _ = dialled()
    network.say(WELCOME)
    link.ask(Command(game_id=1, command=Raw(b"{}"), quiet=True), print)
    assert (network.sent[-1].quiet, network.sent[-1].id) == (True, None)


@pytest.mark.parametrize(
    ("brief", "heard"), [(True, [[1], [2, 3, 4, 5], [6], [7]]), (False, [[tick] for tick in range(1, 8)])]
)
def test_of_a_streams_states_that_arrive_together_only_the_newest_are_passed_on(brief, heard):
    link, network, listener, _ = dialled()
    network.say(WELCOME)
    same = {"game_id": 1, "seat": 0, "tick_seconds": 0.1, "view": Raw(b"{}")}
    states = [LiveState(turn=n, events=Raw(b"[%d]" % n), brief=brief and n > 1, **same) for n in range(1, 8)]
    link.received(b"".join(map(encode, [*states, NEWS])))
    *passed, last = (news for _, news in listener.calls[1:])
    assert [json.decode(each.events) for each in passed] == heard
    assert ([each.turn for each in passed], last) == ([events[-1] for events in heard], NEWS)
