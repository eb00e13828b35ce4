"""Sends a view or a lobby as what has changed since the last, for a client that asks. It knows no game.

A packed payload is a shelf's number, whether it follows what is on that shelf, a Zstandard frame, and then
a plain tail. Both ends see one stream in one order, so their shelves always agree.

A packed size hints at what was packed together. So chat is never packed, one seat's messages never follow
another's, and a lobby's secrets go in the tail, apart from the names that others choose.
"""

from collections.abc import Iterator

from msgspec import json

from shared.protocol.codec import Frames, encode, framed
from shared.protocol.errors import Code, Refusal
from shared.protocol.limits import LARGEST_SERVER_FRAME
from shared.protocol.messages import Lobby, Message, TurnView
from shared.zstd import zstd

_SHELVES = _VIEWS, _LOBBIES = 0, 1
_SECRETS = b',"seat_options":'
"""A lobby's last field. No text can pass for it, as a text's quotes are escaped."""
_SHORTEST_DICTIONARY = 8
_PACKING: dict[int, int] = {
    # At this level, packing a view costs less than encrypting it whole.
    zstd.CompressionParameter.compression_level: 2,
    zstd.CompressionParameter.checksum_flag: 1,
}
_UNPACKING: dict[int, int] = {
    zstd.DecompressionParameter.window_log_max: (LARGEST_SERVER_FRAME - 1).bit_length()
}


class Outbox:
    """The server's end of one connection. Every frame that it gives must be sent, in that order."""

    def __init__(self) -> None:
        self._shelves: dict[int, tuple[tuple[int, int | None], TurnView | Lobby]] = {}
        """Messages and not their bytes, as a message shares its view with the game, and so costs nothing."""

    def encode(self, message: Message) -> bytes:
        """One whole frame."""
        if isinstance(message, TurnView):
            return self._packed(_VIEWS, message, message.seat)
        if isinstance(message, Lobby):
            return self._packed(_LOBBIES, message, message.your_seat)
        return encode(message)

    def _packed(self, shelf: int, message: TurnView | Lobby, seat: int | None) -> bytes:
        reader = message.game_id, seat
        last_reader, last = self._shelves.get(shelf, (None, message))
        follows = last_reader == reader
        body, tail = _parts(message)
        packed = zstd.compress(
            body, options=_PACKING, zstd_dict=_dictionary(_parts(last)[0]) if follows else None
        )
        self._shelves[shelf] = reader, message
        return framed(bytes((shelf, follows)) + packed + tail)


class Inbox:
    """A client's end of one connection. It reads plain frames too."""

    def __init__(self) -> None:
        self._frames = Frames(LARGEST_SERVER_FRAME)
        self._shelves: dict[int, bytes] = {}

    def feed(self, data: bytes) -> Iterator[bytes]:
        """The JSON payloads that are now whole. Raises Refusal, after which the connection is of no use."""
        # One limit for all that arrives together, or a few kilobytes could unpack to gigabytes.
        room = LARGEST_SERVER_FRAME
        for payload in self._frames.feed(data):
            if payload and payload[0] in _SHELVES:
                payload = self._unpacked(payload, room)
                room -= len(payload)
            yield payload

    def _unpacked(self, payload: bytes, room: int) -> bytes:
        shelf, follows = payload[0], payload[1:2] != b"\0"
        last = self._shelves.get(shelf, b"")
        if follows and len(last) < _SHORTEST_DICTIONARY:
            raise Refusal(Code.MALFORMED, "A packed frame follows one that never came.")
        unpacker = zstd.ZstdDecompressor(_dictionary(last) if follows else None, _UNPACKING)
        try:
            body = unpacker.decompress(payload[2:], max(room, 0) + 1)
        except zstd.ZstdError as error:
            raise Refusal(Code.MALFORMED, f"A packed frame is damaged: {error!s:.200}.") from None
        if len(body) > room:
            raise Refusal(
                Code.FRAME_TOO_LARGE,
                f"A packed frame is too large; the limit is {LARGEST_SERVER_FRAME} bytes when unpacked.",
            )
        if not unpacker.eof:
            raise Refusal(Code.MALFORMED, "A packed frame is cut short.")
        self._shelves[shelf] = body
        return body + unpacker.unused_data


def _parts(message: TurnView | Lobby) -> tuple[bytes, bytes]:
    """What is packed, and the tail."""
    payload = json.encode(message)
    cut = payload.rindex(_SECRETS) if isinstance(message, Lobby) and message.seat_options else len(payload)
    return payload[:cut], payload[cut:]


def _dictionary(last: bytes) -> tuple[zstd.ZstdDict, int]:
    return zstd.ZstdDict(last, is_raw=True).as_prefix
