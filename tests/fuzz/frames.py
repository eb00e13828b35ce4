"""Any bytes give messages or a refusal, and the same however the stream is cut."""

from contextlib import suppress
from typing import get_args

from shared.protocol.codec import (
    Frames,
    decode_message,
    decode_plan,
    decode_request,
    encode,
    framed,
    request_id,
)
from shared.protocol.errors import Refusal
from shared.protocol.messages import Error, Message
from shared.protocol.packing import Inbox
from shared.protocol.requests import Request, UploadPlan

LARGEST = 2000
ZSTANDARD = b"\x28\xb5\x2f\xfd"
SEEDS = [
    b'{"type":"%s","id":1,"game_id":1,%s}'
    % (
        kind.__struct_config__.tag.encode(),
        b",".join(b'"%s":%s' % (name.encode(), value) for name in kind.__struct_fields__),
    )
    for kind in (*get_args(Request), *get_args(Message))
    for value in (b"1", b'"a"', b'{"a":[1.5,null,"\\u00e9"]}')
]


def payloads(stream, step):
    frames, found = Frames(LARGEST), []
    for start in range(0, len(stream), step):
        try:
            for payload in frames.feed(stream[start : start + step]):
                found.append(payload)
        except Refusal as refusal:
            found.append(refusal.code)
    return found


def try_input(data):
    stream = len(data[:LARGEST]).to_bytes(4) + data[:LARGEST] + data
    whole = payloads(stream, len(stream))
    assert whole[0] == data[:LARGEST]
    assert whole == payloads(stream, 1 + len(data) % 97)
    with suppress(Refusal):
        decode_message(data)
    with suppress(Refusal):
        list(Inbox().feed(framed(b"\0\0" + ZSTANDARD + data)))
    with suppress(Refusal):
        decode_plan(data)
    try:
        request = decode_request(data)
        assert decode_request(encode(request)[4:]) == request
        if isinstance(request, UploadPlan):
            decode_plan(bytes(request.plan))
    except Refusal as refusal:
        answer = Error(id=request_id(data), code=refusal.code, message=str(refusal))
        assert decode_message(encode(answer)[4:]) == answer
