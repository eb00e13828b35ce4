"""What becomes of a game that moves to another server: its players stay behind, and get codes instead."""

import secrets

import msgspec
from msgspec import msgpack
from msgspec.structs import replace

from dragons_server.exports.import_check import check_contents, check_size
from dragons_server.games.registry import GAMES
from dragons_server.hosting.stored.upgrading import upgraded
from dragons_server.operating.orders import Claim
from dragons_server.store.copies import GameCopy
from dragons_server.store.records import Unclaimed, claim_hash
from shared.mistake import Mistake
from shared.protocol.codes import Pause
from shared.protocol.messages import GameState

# Codes are read aloud and copied by hand, so no two of these look alike. Twelve of them make 56 bits.
_CODE_LETTERS = "ACDEFHJKLMNPQRTUVWXY34679"


def exported(copy: GameCopy) -> bytes:
    """With no account, password or claim code in it. Raises Mistake."""
    record = replace(copy.record, password_hash=None)
    if record.state is GameState.LOBBY:
        raise Mistake(f"the game “{record.name}” has not begun, so there is nothing to export")
    for seat in record.human_seats():
        record = record.with_seat(seat, controller=Unclaimed(""))
    return msgpack.encode(replace(copy, record=record))


def imported(contents: bytes) -> tuple[GameCopy, list[Claim]]:
    """Paused, and with a new code for each player's seat. Raises Mistake."""
    try:
        copy = msgpack.decode(contents, type=GameCopy)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Mistake(f"the game in this file cannot be read: {error}") from None
    copy = _checked(copy)
    record, claims = copy.record, []
    for seat in record.human_seats():
        code = "-".join("".join(secrets.choice(_CODE_LETTERS) for _ in range(4)) for _ in range(3))
        claims.append(Claim(record.seats[seat].name, code))
        record = record.with_seat(seat, controller=Unclaimed(claim_hash(code)))
    pause = Pause.SAVED if record.state is GameState.RUNNING else None
    return replace(copy, record=replace(record, pause=pause)), claims


def _checked(copy: GameCopy) -> GameCopy:
    record = copy.record
    game = GAMES.get(record.game)
    if game is None:
        raise Mistake(f"this server has no game {record.game!r:.40}; it may need a newer version")
    check_size(copy)
    copy = upgraded(copy, game)
    check_contents(copy, game)
    return copy
