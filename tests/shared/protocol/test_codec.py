from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shared.protocol.codec import Frames, decode_message, decode_plan, decode_request, encode
from shared.protocol.errors import Refusal
from shared.protocol.limits import DEEPEST_NESTING
from shared.protocol.messages import LastCall
from shared.protocol.requests import Hello, Join, Login

REQUESTS = [Hello(protocol=1), Login(id=1, name="龍", password="x"), Join(id="two", game_id=3)]
STREAM = b"".join(map(encode, REQUESTS))


@given(st.integers(1, len(STREAM) + 2))
def test_a_stream_gives_the_same_requests_however_it_is_cut(size):
    frames, stream = Frames(100), STREAM + b"\0\0"
    pieces = [stream[start : start + size] for start in range(0, len(stream), size)]
    assert [decode_request(payload) for piece in pieces for payload in frames.feed(piece)] == REQUESTS


def test_nothing_is_delivered_after_an_oversize_prefix():
    frames = Frames(100)
    payloads = frames.feed(encode(REQUESTS[0]) + (101).to_bytes(4) + STREAM)
    assert decode_request(next(payloads)) == REQUESTS[0]
    with pytest.raises(Refusal, match="101 bytes"):
        next(payloads)
    assert list(frames.feed(STREAM)) == []


def test_a_client_ignores_types_and_fields_that_it_does_not_know():
    assert decode_message(b'{"type":"fireworks"}') is None
    assert decode_message(b'{"type":"last_call","game_id":1,"turn":2,"x":3}') == LastCall(game_id=1, turn=2)


@given(st.integers(0, 60), st.binary(min_size=1, max_size=4))
def test_a_corrupted_request_is_read_or_refused_and_raises_nothing_else(place, junk):
    payload = encode(REQUESTS[1])[4:]
    with suppress(Refusal):
        assert isinstance(decode_request(payload[:place] + junk + payload[place:]), Login)


def test_a_plan_may_be_nested_as_deeply_as_the_limit_and_no_more():
    def nested(levels, core=b"1"):
        return b'{"a":' * levels + core + b"}" * levels

    assert decode_plan(nested(DEEPEST_NESTING))
    with pytest.raises(Refusal, match="nested"):
        decode_plan(nested(DEEPEST_NESTING, b"[]"))
    with pytest.raises(Refusal, match="NUL"):
        decode_plan(nested(DEEPEST_NESTING, b'"\\u0000"'))
