"""Whether an exported game may enter the store. Anyone may have made the file. Each check raises Mistake."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from math import isfinite

from msgspec import Raw, json, msgpack

from dragons_server.bots.registry import loaded_bot
from dragons_server.games.interface import AnyGame, LiveGame
from dragons_server.hosting.turns.work import next_turn
from dragons_server.store.copies import GameCopy
from dragons_server.store.games import SPECTATORS
from dragons_server.store.records import ClosedTurn, GameRecord
from dragons_server.store.seals import Damage, unpacked
from shared.mistake import Mistake
from shared.names import checked_name
from shared.protocol.limits import (
    CLOCKS_A_TURN,
    COLOURS,
    EMBLEMS,
    LONGEST_CHAT_LINE,
    LONGEST_GAME_NAME,
    MOST_SEATS,
)
from shared.protocol.messages import ChatLine, GameState
from shared.zstd import zstd

LARGEST_PART = 64 * 1024 * 1024
"""One world, plan, memory or list of events, unpacked."""
LARGEST_UNPACKED = 8 * 1024 * 1024 * 1024
_LARGEST_NUMBER = 2**53


def check_size(copy: GameCopy) -> None:
    """Holds one part at a time in memory."""
    parts = [world for _, world in copy.turns] + [plan for _, _, plan, _, _ in copy.plans]
    parts += [part for _, _, *both in copy.seat_turns for part in both if part is not None]
    parts += [closed for _, closed in copy.closed_turns]
    total = 0
    for part in parts:
        try:
            size = len(zstd.ZstdDecompressor().decompress(part, LARGEST_PART + 1))
        except zstd.ZstdError:
            # Its fault may lie at the end of all that was unpacked. Zstandard packs at most 32768 to 1.
            size = min(LARGEST_PART, 32768 * len(part))
        total += size
        if size > LARGEST_PART:
            raise Mistake(f"a part of the game in this file unpacks to more than {LARGEST_PART >> 20} MiB")
        if total > LARGEST_UNPACKED:
            raise Mistake(f"the game in this file unpacks to more than {LARGEST_UNPACKED >> 30} GiB")


def check_contents(copy: GameCopy, game: AnyGame) -> None:
    """For a copy of checked size, in ``game``'s present version."""
    _check_record(copy.record, game)
    _check_rows(copy, grows=bool(game.declaration.sides))
    last = copy.record.turn
    with _reading("events"):
        for events in _undamaged(((turn, events) for turn, _, events, _ in copy.seat_turns), last):
            json.decode(events.decode(), type=list[Raw])
    with _reading("chat"):
        for _, text in copy.chat_lines:
            line = json.decode(text, type=ChatLine)
            checked_name(line.name)
            _expect(len(line.text) <= LONGEST_CHAT_LINE, "chat")
    with _reading("turns"):
        rows = Counter(turn for turn, _, _, _ in copy.seat_turns)
        for turn, stored in copy.turns:
            for packed in _undamaged([(turn, stored)], last):
                world = msgpack.decode(packed, type=game.world_type)
                seats = game.seats_in(world, len(copy.record.seats))
                _expect(seats == rows[turn] - 1, "turns")
                for seat in range(seats):
                    game.figures(world, seat)
    with _reading("bots"):
        memories = {seat: memory for turn, seat, _, memory in copy.seat_turns if turn == last}
        for seat, level in copy.record.bot_levels().items():
            if copy.record.state is GameState.RUNNING and not copy.record.seats[seat].out:
                loaded_bot(copy.record.game, level, unpacked(memories[seat] or b""))
    with _reading("last turn"):
        _try_last_turn(copy, game)
    with _reading("battles"):
        _try_battles(copy, game)


def _check_record(record: GameRecord, game: AnyGame) -> None:
    _expect(record.state in (GameState.RUNNING, GameState.OVER), "state")
    _expect(0 <= record.host < len(record.seats), "host")
    _expect(0 <= record.tick < _LARGEST_NUMBER and bool(record.tick) == game.declaration.live, "clock")
    _expect(isfinite(record.saved_at) and 0 <= record.saved_at < _LARGEST_NUMBER, "date")
    _expect(record.password_hash is None, "password")
    checked = game.declaration.as_played(record.options).checked(record.secret_options, len(record.seats))
    _expect(checked.keys() == record.secret_options.keys(), "options")
    # These reach terminals and players' screens.
    _expect(checked_name(record.name, LONGEST_GAME_NAME) == record.name, "name")
    for seat in record.seats:
        _expect(not seat.name or checked_name(seat.name) == seat.name, "names")
        _expect(0 <= seat.colour < COLOURS and 0 <= seat.emblem < EMBLEMS, "seats")
        _expect(0 <= seat.team < MOST_SEATS and _are_whole(seat.missed, seat.caretaker_since or 0), "seats")
        _expect(0 <= (seat.fell_in or 0) < len(record.seats), "seats")
    if game.declaration.sides:
        sizes = Counter(seat.team for seat in record.seats)
        _expect(sorted(sizes) == list(range(len(game.declaration.sides))), "seats")
        _expect(max(sizes.values()) <= game.declaration.most_a_side, "seats")


def _check_rows(copy: GameCopy, grows: bool) -> None:
    """In a game that ``grows``, a turn may lack the last seats."""
    last, seats = copy.record.turn, range(len(copy.record.seats))
    turns = {turn for turn, _ in copy.turns}
    if last not in turns:
        raise Mistake("the game in this file lacks its last turn")
    _expect(
        len(turns) == len(copy.turns) and min(turns) >= 1 and max(turns) == last <= _LARGEST_NUMBER, "turns"
    )
    told = defaultdict(list)
    for turn, seat, _, _ in copy.seat_turns:
        told[turn].append(seat)
    _expect(told.keys() == turns, "events")
    for each in told.values():
        _expect(sorted(each) == [SPECTATORS, *(seats[: len(each) - 1] if grows else seats)], "events")
    _expect(len({plan[:2] for plan in copy.plans}) == len(copy.plans), "plans")
    for turn, seat, _, revision, ready in copy.plans:
        _expect(turn in turns and seat in seats and _are_whole(revision, ready), "plans")
    _expect(len(copy.countdowns) <= 1, "countdown")
    for turn, seconds in copy.countdowns:
        _expect(_are_whole(turn) and 0 <= (seconds or 0) < _LARGEST_NUMBER, "countdown")
    numbers = [number for number, _ in copy.chat_lines]
    _expect(len(set(numbers)) == len(numbers) and _are_whole(*numbers), "chat")


def _try_last_turn(copy: GameCopy, game: AnyGame) -> None:
    """Shows it to everyone, and plays it."""
    record = copy.record
    world = msgpack.decode(unpacked(dict(copy.turns)[record.turn]), type=game.world_type)
    views = [game.view(world, seat) for seat in range(game.seats_in(world, len(record.seats)))]
    for view in (*views, game.watchers_view(world, False), game.watchers_view(world, True)):
        json.decode(json.encode(view), type=type(view))
    over = game.outcome(world) is not None
    _expect(over == (record.state is GameState.OVER), "state")
    if isinstance(game, LiveGame):
        _expect(game.tick_seconds(world) > 0, "clock")
        if not over:
            game.advance(world)
        return
    plans = [game.standing_plan(view) for view in views]
    for turn, seat, plan, _, _ in copy.plans:
        if turn == record.turn:
            plans[seat] = json.decode(unpacked(plan), type=game.plan_type)
    if not over:
        game.advance(world, plans)


def _try_battles(copy: GameCopy, game: AnyGame) -> None:
    record = copy.record
    _expect([turn for turn, _ in copy.closed_turns] in ([], [record.turn]), "battles")
    for turn, packed in copy.closed_turns:
        closed, seats = msgpack.decode(unpacked(packed), type=ClosedTurn), range(len(record.seats))
        most = CLOCKS_A_TURN * int(record.options["battle_seconds"])
        _expect(all(0 <= each <= most for each in (closed.seconds_left, *closed.clocks.values())), "battles")
        _expect(all(seat in seats for seat in (*closed.clocks, *closed.bot_memories)), "battles")
        _expect(len(closed.plans) == len(seats) and record.state is GameState.RUNNING, "battles")
        assert not isinstance(game, LiveGame)
        next_turn(game, record, unpacked(dict(copy.turns)[turn]), closed)


def _undamaged(parts: Iterable[tuple[int, bytes]], last: int) -> Iterator[bytes]:
    """Unpacked. A disk's damage to an earlier turn spoils only the replay, so it must not bar the game."""
    for turn, part in parts:
        try:
            yield unpacked(part)
        except Damage:
            if turn == last:
                raise


def _are_whole(*numbers: int) -> bool:
    return all(0 <= number <= _LARGEST_NUMBER for number in numbers)


def _expect(holds: bool, part: str) -> None:
    if not holds:
        raise _unreadable(part)


@contextmanager
def _reading(part: str) -> Iterator[None]:
    """A world whose parts do not fit each other can make a game's rules fail in any way."""
    try:
        yield
    except Mistake:
        raise
    except Exception as error:
        raise _unreadable(part, f" ({error!r:.120})") from None


def _unreadable(part: str, detail: str = "") -> Mistake:
    return Mistake(f"the game in this file cannot be read: there is a fault in its {part}{detail}")
