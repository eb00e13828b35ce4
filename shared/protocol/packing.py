"""Sends a view, a lobby or a plan as what has changed since the last, where both ends agree to it.

A packed payload is a shelf's number, whether it follows what is on that shelf, a Zstandard frame, and then
a plain tail. Both ends see one stream in one order, so their shelves always agree. No game is known here.

A packed size hints at what was packed together. So chat is never packed, one seat's messages never follow
another's, and a lobby's secrets go in the tail, apart from the names that others choose.
"""

from collections.abc import Iterator

from msgspec import json

from shared.protocol.codec import Frames, encode, framed
from shared.protocol.errors import Code, Refusal
from shared.protocol.limits import LARGEST_REQUEST, LARGEST_SERVER_FRAME
from shared.protocol.messages import Lobby, Message, TurnView
from shared.protocol.requests import Request, UploadPlan
from shared.zstd import zstd

_Packable = TurnView | Lobby | UploadPlan
_VIEWS, _LOBBIES, _PLANS = range(3)
_SECRETS = b',"seat_options":'
"""A lobby's last field. No text can pass for it, as a text's quotes are escaped."""
_SHORTEST_DICTIONARY = 8
_PACKING: dict[int, int] = {
    # At this level, a large view is packed in less time than it takes to encrypt and send it whole.
    zstd.CompressionParameter.compression_level: 2,
    zstd.CompressionParameter.checksum_flag: 1,
}
_UNPACKING: dict[int, int] = {zstd.DecompressionParameter.window_log_max: 23}
"""8 MiB, which the format's standard asks every reader to allow."""


class Outbox:
    """What one end of a connection writes. Every frame that it gives must be sent, in that order."""

    def __init__(self) -> None:
        self._shelves: dict[int, tuple[tuple[int, int | None], _Packable]] = {}
        """Messages and not their bytes, as a message shares its view with the game, and so costs nothing."""

    def encode(self, message: Message | Request) -> bytes:
        """One whole frame."""
        if isinstance(message, TurnView):
            return self._packed(_VIEWS, message, message.seat)
        if isinstance(message, Lobby):
            return self._packed(_LOBBIES, message, message.your_seat)
        if isinstance(message, UploadPlan):
            return self._packed(_PLANS, message, message.seat)
        return encode(message)

    def _packed(self, shelf: int, message: _Packable, seat: int | None) -> bytes:
        owner = message.game_id, seat
        last_owner, last = self._shelves.get(shelf, (None, message))
        follows = last_owner == owner
        body, tail = _parts(message)
        packed = zstd.compress(
            body, options=_PACKING, zstd_dict=_dictionary(_parts(last)[0]) if follows else None
        )
        self._shelves[shelf] = owner, message
        return framed(bytes((shelf, follows)) + packed + tail)


class Shelves:
    """What one end of a connection has unpacked last. It must be given every payload, in order."""

    def __init__(self, largest: int, *numbers: int) -> None:
        self._largest = largest
        self._held = dict.fromkeys(numbers, b"")

    def plain(self, payload: bytes, used: int = 0) -> bytes:
        """The JSON of any payload. ``used`` bytes count against the limit already. Raises Refusal."""
        if not payload or (shelf := payload[0]) not in self._held:
            return payload
        follows, room = payload[1:2] != b"\0", max(self._largest - used, 0)
        last, self._held[shelf] = self._held[shelf], b""
        if follows and len(last) < _SHORTEST_DICTIONARY:
            raise Refusal(Code.MALFORMED, "A packed frame follows one that never came.")
        unpacker = zstd.ZstdDecompressor(_dictionary(last) if follows else None, _UNPACKING)
        try:
            body = unpacker.decompress(payload[2:], room + 1)
        except zstd.ZstdError as error:
            raise Refusal(Code.MALFORMED, f"A packed frame is damaged: {error!s:.200}.") from None
        if len(body) + len(unpacker.unused_data) > room:
            raise Refusal(
                Code.FRAME_TOO_LARGE,
                f"A packed frame is too large; the limit is {self._largest} bytes when unpacked.",
            )
        if not unpacker.eof:
            raise Refusal(Code.MALFORMED, "A packed frame is cut short.")
        self._held[shelf] = body
        return body + unpacker.unused_data


def servers_shelves() -> Shelves:
    return Shelves(LARGEST_REQUEST, _PLANS)


class Inbox:
    """What a client reads. It takes plain frames too."""

    def __init__(self) -> None:
        self._frames = Frames(LARGEST_SERVER_FRAME)
        self._shelves = Shelves(LARGEST_SERVER_FRAME, _VIEWS, _LOBBIES)

    def feed(self, data: bytes) -> Iterator[bytes]:
        """The JSON payloads that are now whole. Raises Refusal, after which the connection is of no use."""
        # One limit for all that arrives together, or a few kilobytes could unpack to gigabytes.
        used = 0
        for payload in self._frames.feed(data):
            plain = self._shelves.plain(payload, used)
            used += len(plain)
            yield plain


def _parts(message: _Packable) -> tuple[bytes, bytes]:
    """What is packed, and the tail."""
    payload = json.encode(message)
    cut = payload.rindex(_SECRETS) if isinstance(message, Lobby) and message.seat_options else len(payload)
    return payload[:cut], payload[cut:]


def _dictionary(last: bytes) -> tuple[zstd.ZstdDict, int]:
    return zstd.ZstdDict(last, is_raw=True).as_prefix
