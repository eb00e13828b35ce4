import pytest

from dragons_client.net.address import Address
from dragons_client.net.link import GREETING_SECONDS, Link
from dragons_client.net.transport import Cause, Failure
from shared.protocol.codec import encode
from shared.protocol.messages import Error, LastCall, Ok
from shared.protocol.requests import Join
from tests.dragons_client.net.fakes import IDENTITY, WELCOME, FakeClock, FakeNetwork, Recorder

NEWS = LastCall(game_id=1, turn=1)


def dialled(trusting=True):
    network, listener, clock = FakeNetwork(), Recorder(trusting), FakeClock()
    return Link(Address("attic"), listener, network.dial, clock), network, listener, clock


def test_nothing_is_sent_to_a_server_that_is_not_trusted():
    link, network, listener, _ = dialled(trusting=False)
    network.greet()
    link.ask(Join(game_id=1), print)
    assert (network.sent, network.closed) == ([], True)
    assert listener.calls == [("failed", Failure(Cause.UNTRUSTED))]


def test_answers_go_to_their_askers_and_news_to_the_listener_however_the_bytes_are_cut():
    link, network, listener, clock = dialled()
    network.greet()
    answers = []
    link.ask(Join(game_id=1), answers.append)
    answer = Ok(id=network.sent[-1].id)
    for byte in b'\0\0\0\x0e{"type":"new"}' + encode(answer) + encode(NEWS):
        link.received(bytes([byte]))
    clock.advance(GREETING_SECONDS)
    assert answers == [answer]
    assert listener.calls == [("welcomed", WELCOME), ("heard", NEWS)]


def test_a_silent_server_is_given_up():
    _, _, listener, clock = dialled()
    clock.advance(GREETING_SECONDS)
    assert listener.calls == [("failed", Failure(Cause.SILENT))]


def test_another_protocol_is_reported_in_the_servers_words():
    link, network, listener, _ = dialled()
    link.secured(IDENTITY)
    network.say(Error(id=None, code="wrong_protocol", message="It speaks 2."))
    assert listener.calls == [("failed", Failure(Cause.TURNED_AWAY, "It speaks 2."))]


@pytest.mark.parametrize(("frame", "cause"), [(b"\0\0\0\1{", "not valid JSON"), (b"\xff" * 4, "too large")])
def test_a_malformed_frame_ends_the_link_with_its_cause(frame, cause):
    link, network, listener, _ = dialled()
    network.greet()
    link.received(frame + encode(NEWS))
    (_, (call, failure)) = listener.calls
    assert (call, failure.cause, network.closed) == ("failed", Cause.MALFORMED, True)
    assert cause in failure.detail
