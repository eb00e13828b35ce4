"""Bytes to messages and back, with no I/O. A frame is a 4-byte big-endian length and a JSON object.

A client writes ``encode(request)``, and reads with::

    for payload in inbox.feed(data):  # inbox = packing.Inbox()
        message = decode_message(payload)  # None for a type that it does not know
"""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any, get_args

import msgspec

from shared.protocol.errors import Code, Refusal
from shared.protocol.limits import DEEPEST_NESTING, MOST_VALUES
from shared.protocol.messages import Message
from shared.protocol.requests import Command, Ping, Request, RequestId

_PREFIX = 4
_LONGEST_URGENT = 200
_NESTS = (dict, list, tuple)


class _Typed(msgspec.Struct):
    type: str


class _Numbered(msgspec.Struct):
    id: RequestId = None


def _decoders(union: object) -> dict[str, msgspec.json.Decoder[Any]]:
    return {kind.__struct_config__.tag: msgspec.json.Decoder(kind) for kind in get_args(union)}


_REQUESTS = _decoders(Request)
_MESSAGES = _decoders(Message)
_ANY_MESSAGE: msgspec.json.Decoder[Message] = msgspec.json.Decoder(Message)
_URGENT: msgspec.json.Decoder[Ping | Command] = msgspec.json.Decoder(Ping | Command)
_TYPED = msgspec.json.Decoder(_Typed)
_NUMBERED = msgspec.json.Decoder(_Numbered)
_ANYTHING = msgspec.json.Decoder()


class Frames:
    """Cuts a stream into payloads. ``largest`` may be changed between frames."""

    def __init__(self, largest: int) -> None:
        self.largest = largest
        self._buffer = bytearray()
        self._broken = False

    def feed(self, data: bytes) -> Iterator[bytes]:
        """The payloads that are now whole. Raises Refusal at an oversize one, and is deaf from then on."""
        if not self._broken:
            self._buffer += data
        return self._whole_payloads()

    def _whole_payloads(self) -> Iterator[bytes]:
        while len(self._buffer) >= _PREFIX:
            size = int.from_bytes(self._buffer[:_PREFIX])
            if size > self.largest:
                self._broken = True
                self._buffer.clear()
                raise Refusal(
                    Code.FRAME_TOO_LARGE,
                    f"A frame of {size} bytes is too large; the limit is {self.largest}.",
                )
            if len(self._buffer) < _PREFIX + size:
                return
            payload = bytes(self._buffer[_PREFIX : _PREFIX + size])
            del self._buffer[: _PREFIX + size]
            yield payload


def encode(message: Request | Message) -> bytes:
    """One whole frame."""
    return framed(msgspec.json.encode(message))


def framed(payload: bytes) -> bytes:
    return len(payload).to_bytes(_PREFIX) + payload


def decode_message(payload: bytes) -> Message | None:
    """What the server said, or None for an unknown type. Raises Refusal for nonsense."""
    with suppress(msgspec.DecodeError, UnicodeError, RecursionError):
        # One pass over a large view. Only what fails is read again, to tell the cause.
        return _ANY_MESSAGE.decode(payload)
    decoder = _MESSAGES.get(_decoded(_TYPED, payload, "frame").type)
    return _decoded(decoder, payload, "message") if decoder else None


def decode_request(payload: bytes) -> Request:
    """What a client asked. Raises Refusal. A plan or command stays undecoded."""
    kind = _decoded(_TYPED, payload, "frame").type
    if kind not in _REQUESTS:
        raise Refusal(Code.UNKNOWN_TYPE, f"There is no request of type {kind!r:.60}.")
    if has_too_many_values(payload):
        raise Refusal(Code.MALFORMED, f"The request holds too many values; the limit is {MOST_VALUES}.")
    request: Request = _decoded(_REQUESTS[kind], payload, f"{kind} request")
    _check_plain(msgspec.structs.astuple(request), f"{kind} request")
    return request


def decode_urgent(payload: bytes) -> Ping | Command | None:
    """A short, sound ping or quiet command, in one pass. Anything else is for ``decode_request``."""
    if len(payload) > _LONGEST_URGENT:
        return None
    try:
        request = _URGENT.decode(payload)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return None
    if isinstance(request.id, str) and "\0" in request.id:
        return None
    return request if isinstance(request, Ping) or request.quiet else None


def decode_plan(raw: bytes) -> dict[str, Any]:
    """An uploaded plan as plain data of bounded depth. Raises Refusal."""
    plan = _decoded(_ANYTHING, raw, "plan")
    if not isinstance(plan, dict):
        raise Refusal(Code.BAD_PLAN, "The plan must be a JSON object.")
    _check_plain(plan, "plan")
    return plan


def decode_command(decoder: msgspec.json.Decoder[Any], raw: bytes) -> msgspec.Struct:
    """One of a live game's commands. Raises Refusal."""
    command: msgspec.Struct = _decoded(decoder, raw, "command")
    return command


def request_id(payload: bytes) -> RequestId:
    """The id of a request that was refused unread, where it can be made out."""
    try:
        numbered: _Numbered = _decoded(_NUMBERED, payload, "frame")
    except Refusal:
        return None
    return numbered.id


def _decoded(decoder: msgspec.json.Decoder[Any], payload: bytes, what: str) -> Any:
    try:
        return decoder.decode(payload)
    except msgspec.ValidationError as error:
        raise Refusal(Code.MALFORMED, f"The {what} has the wrong shape: {error!s:.200}.") from None
    except msgspec.DecodeError as error:
        raise Refusal(Code.MALFORMED, f"The {what} is not valid JSON: {error!s:.200}.") from None
    except UnicodeError:
        raise Refusal(Code.MALFORMED, f"The {what} is not valid UTF-8.") from None
    except RecursionError:
        raise _too_deep(what) from None


def has_too_many_values(payload: bytes) -> bool:
    """Ask before any is built: a frame of tiny lists is slow to decode, and that holds up every thread."""
    return sum(map(payload.count, b",[{")) > MOST_VALUES


def _check_plain(value: object, what: str) -> None:
    """A level at a time, as a call for each value would cost more than checking the plan's orders."""
    level = [value]
    for _ in range(DEEPEST_NESTING + 1):
        if "\0" in "".join([part for part in level if isinstance(part, str)]):
            raise Refusal(Code.MALFORMED, f"The {what} holds a NUL character.")
        nests = [part for part in level if isinstance(part, _NESTS)]
        if not nests:
            return
        level = []
        for nest in nests:
            level += (*nest, *nest.values()) if isinstance(nest, dict) else nest
    raise _too_deep(what)


def _too_deep(what: str) -> Refusal:
    return Refusal(Code.MALFORMED, f"The {what} is nested too deeply; the limit is {DEEPEST_NESTING} levels.")
