"""Play by file: the turn file that a player is sent, and the orders file that comes back.

Both are text, so that mail leaves them whole: a line that names the format, then gzipped JSON in base64.
A fault is a ``Refusal`` with a fixed sentence, which the client translates under the context ``TurnFiles``.
"""

import base64
import binascii
import codecs
import gzip
import hmac
import re
import zlib
from pathlib import Path
from typing import Annotated, NamedTuple, TypeVar

import msgspec
from msgspec import Meta, Raw, Struct

from shared.protocol.codec import has_too_many_values
from shared.protocol.errors import Code, Refusal
from shared.protocol.limits import (
    LARGEST_ORDERS_FILE,
    LARGEST_REQUEST,
    LARGEST_SERVER_FRAME,
    LARGEST_TURN_FILE,
)
from shared.protocol.messages import Lobby, TurnView
from shared.translatable import QT_TRANSLATE_NOOP

FORMAT = 1

NOT_A_TURN = QT_TRANSLATE_NOOP("TurnFiles", "This is not a turn file.")
NOT_ORDERS = QT_TRANSLATE_NOOP("TurnFiles", "This is not an orders file.")
IS_A_TURN = QT_TRANSLATE_NOOP("TurnFiles", "This is a turn file, which its player opens, and not orders.")
IS_ORDERS = QT_TRANSLATE_NOOP("TurnFiles", "This is an orders file, which the host imports into the game.")
NEWER = QT_TRANSLATE_NOOP("TurnFiles", "The file is from a newer version of Flight of Dragons.")
DAMAGED = QT_TRANSLATE_NOOP("TurnFiles", "The file is damaged or cut short; ask for it again.")
TOO_LARGE = QT_TRANSLATE_NOOP("TurnFiles", "The file is larger than any real one.")
UNPACKS_TOO_LARGE = QT_TRANSLATE_NOOP("TurnFiles", "The file unpacks to more than any real one.")
WRONG_GAME = QT_TRANSLATE_NOOP("TurnFiles", "These orders are for another game.")
WRONG_SEAT = QT_TRANSLATE_NOOP("TurnFiles", "These orders are for a seat that is not played by file.")
WRONG_SIGNATURE = QT_TRANSLATE_NOOP("TurnFiles", "These orders are not signed with their seat's key.")
PAST_TURN = QT_TRANSLATE_NOOP("TurnFiles", "These orders are for a turn that is over.")
FUTURE_TURN = QT_TRANSLATE_NOOP("TurnFiles", "These orders are for a turn that has not begun.")
OUTDATED = QT_TRANSLATE_NOOP("TurnFiles", "Newer orders from this player are already in, and stand.")

Token = Annotated[str, Meta(pattern=r"\A[0-9a-f]{32,64}\Z")]
Count = Annotated[int, Meta(ge=0, lt=2**31)]
Content = TypeVar("Content")

_HEADING = re.compile(r"Flight\sof\sDragons\s(turn|orders),\sformat\s([0-9]{1,9})\b")
_GZIP = 31
_LONGEST_STEM_BYTES = 80


class Kind(NamedTuple):
    word: str
    largest: int
    largest_unpacked: int
    if_foreign: str
    if_the_other: str

    @property
    def suffix(self) -> str:
        return f".dragons-{self.word}"


TURN = Kind("turn", LARGEST_TURN_FILE, LARGEST_SERVER_FRAME, NOT_A_TURN, IS_ORDERS)
ORDERS = Kind("orders", LARGEST_ORDERS_FILE, LARGEST_REQUEST, NOT_ORDERS, IS_A_TURN)


class TurnFile(Struct, frozen=True, kw_only=True):
    """What one seat would have been sent online, and the key to answer with."""

    protocol: Count
    mark: Token
    """Tells this game from every other, on any server."""
    key: Token
    lobby: Lobby
    view: TurnView


class Orders(Struct, frozen=True, kw_only=True):
    mark: Token
    seat: Count
    turn: Count
    revision: Count
    """Higher in orders that were saved later."""
    plan: Raw


class Signed(Struct, frozen=True):
    orders: Raw
    signature: Token
    """HMAC-SHA256 of the very bytes of ``orders``."""

    def is_by(self, key: str) -> bool:
        return hmac.compare_digest(self.signature, _signature(bytes(self.orders), key))


def written_turn(turn: TurnFile) -> bytes:
    return _wrapped(TURN, turn)


def written_orders(orders: Orders, key: str) -> bytes:
    body = msgspec.json.encode(orders)
    return _wrapped(ORDERS, Signed(Raw(body), _signature(body, key)))


def turn_in(data: bytes) -> TurnFile:
    """Raises Refusal."""
    return _decoded(_unwrapped(TURN, data), TurnFile)


def orders_in(data: bytes) -> tuple[Orders, Signed]:
    """The signature is yet to be checked. Raises Refusal."""
    contents = _unwrapped(ORDERS, data)
    if has_too_many_values(contents):
        raise Refusal(Code.BAD_FILE, UNPACKS_TOO_LARGE)
    signed = _decoded(contents, Signed)
    return _decoded(bytes(signed.orders), Orders), signed


def read(path: Path, kind: Kind) -> bytes:
    """Never more than a file of that kind may hold. Raises OSError or Refusal."""
    if path.exists() and not (path.is_file() or path.is_dir()):
        # To open a pipe would wait for ever.
        raise Refusal(Code.BAD_FILE, kind.if_foreign)
    with path.open("rb") as file:
        data = file.read(kind.largest + 1)
    _body(kind, data)
    return data


def file_name(kind: Kind, game: str, player: str, seat: int, turn: int) -> str:
    """Safe on every system whatever the names are, and different for each seat."""
    return f"{_stem(game) or 'game'}-turn{turn:03}-seat{seat + 1}-{_stem(player) or 'player'}{kind.suffix}"


def _stem(name: str) -> str:
    words = re.sub(r"""[\s<>:"/\\|?*.%$&;'`~!#(){}\[\]^=,-]+""", " ", "".join(filter(str.isprintable, name)))
    return "_".join(words.split()).encode()[:_LONGEST_STEM_BYTES].decode(errors="ignore")


def _signature(body: bytes, key: str) -> str:
    return hmac.new(key.encode(), body, "sha256").hexdigest()


def _wrapped(kind: Kind, content: Struct) -> bytes:
    packed = gzip.compress(msgspec.json.encode(content), mtime=0)
    return f"Flight of Dragons {kind.word}, format {FORMAT}\n".encode() + base64.encodebytes(packed)


def _body(kind: Kind, data: bytes) -> str:
    """What follows the heading, however an editor has encoded the text or ended its lines."""
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    text = data[: kind.largest].decode("utf-16" if wide else "utf-8-sig", errors="replace").lstrip()
    heading = _HEADING.match(text)
    if heading is None:
        raise Refusal(Code.BAD_FILE, kind.if_foreign)
    if heading[1] != kind.word:
        raise Refusal(Code.BAD_FILE, kind.if_the_other)
    if int(heading[2]) > FORMAT:
        raise Refusal(Code.BAD_FILE, NEWER)
    if len(data) > kind.largest:
        raise Refusal(Code.BAD_FILE, TOO_LARGE)
    return text[heading.end() :]


def _unwrapped(kind: Kind, data: bytes) -> bytes:
    unpacker = zlib.decompressobj(_GZIP)
    try:
        packed = binascii.a2b_base64(_body(kind, data).encode("ascii", errors="ignore"))
        contents = unpacker.decompress(packed, kind.largest_unpacked + 1)
    except (binascii.Error, zlib.error):
        raise Refusal(Code.BAD_FILE, DAMAGED) from None
    if len(contents) > kind.largest_unpacked:
        raise Refusal(Code.BAD_FILE, UNPACKS_TOO_LARGE)
    if not unpacker.eof:
        raise Refusal(Code.BAD_FILE, DAMAGED)
    return contents


def _decoded(contents: bytes, kind: type[Content]) -> Content:
    try:
        return msgspec.json.decode(contents, type=kind)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise Refusal(Code.BAD_FILE, DAMAGED) from None
