"""Games, their turns and their plans on disk. Each method is one transaction, and may raise StoreFault."""

import sqlite3
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from math import inf

import msgspec

from dragons_server.store.database import Database, StoreFault
from dragons_server.store.records import ClosedTurn, GameRecord, PlanRecord, Result, TurnRecord
from dragons_server.store.seals import (
    Damage,
    game_ids,
    insert_record,
    packed,
    read_record,
    unpacked,
    write_record,
)
from shared.protocol.messages import ChatLine

SPECTATORS = -1
"""The seat under which public events are kept."""


class GameStore:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.foreign: set[int] = set()
        """The games that this version cannot read. Saving a record would drop the fields that it lacks."""
        self._transaction = database.transaction

    def games(self) -> dict[int, GameRecord]:
        """By id, oldest first. One with no whole copy of its record is left out."""
        with self._transaction() as sql:
            return {game_id: record for game_id in game_ids(sql) if (record := read_record(sql, game_id))}

    def add_game(self, record: GameRecord) -> int:
        with self._transaction() as sql:
            return insert_record(sql, record)

    def save_game(self, game_id: int, record: GameRecord) -> None:
        if game_id in self.foreign:
            raise StoreFault("the game is of another version of the server, and has been left as it is")
        with self._transaction() as sql:
            write_record(sql, game_id, record)

    def remove_game(self, game_id: int) -> None:
        with self._transaction() as sql:
            sql.execute("DELETE FROM games WHERE id = ?", (game_id,))

    def add_turn(
        self, game_id: int, record: GameRecord, turn: TurnRecord, results: Sequence[Result] = ()
    ) -> None:
        """Stores ``turn`` as number ``record.turn``, together with the record. No turn is stored twice."""
        with self._transaction() as sql:
            _add(sql, game_id, record, {record.turn: turn}, results)
            sql.execute("DELETE FROM closed_turns WHERE game_id = ?", (game_id,))

    def add_frames(
        self, game_id: int, record: GameRecord, frames: Mapping[int, TurnRecord], results: Sequence[Result]
    ) -> None:
        """Stores a live game's turns by number, with the record. A frame replaces its earlier self."""
        with self._transaction() as sql:
            sql.executemany(
                "DELETE FROM turns WHERE game_id = ? AND turn = ?", ((game_id, n) for n in frames)
            )
            _add(sql, game_id, record, frames, results)

    def turn(self, game_id: int, turn: int) -> TurnRecord:
        """Raises Damage."""
        key = (game_id, turn)
        with self._transaction() as sql:
            world = sql.execute("SELECT world FROM turns WHERE game_id = ? AND turn = ?", key).fetchone()
            rows = sql.execute(
                "SELECT seat, events, bot_memory FROM seat_turns WHERE game_id = ? AND turn = ? "
                "ORDER BY seat",
                key,
            ).fetchall()
        if not (world and rows) or [row[0] for row in rows] != list(range(SPECTATORS, len(rows) - 1)):
            raise Damage("it is missing")
        (_, public_events, _), *seats = rows
        return TurnRecord(
            world=unpacked(world[0]),
            events=[unpacked(events) for _, events, _ in seats],
            bot_memories={seat: unpacked(memory) for seat, _, memory in seats if memory is not None},
            public_events=unpacked(public_events),
        )

    def world(self, game_id: int, turn: int) -> bytes | None:
        """Raises Damage."""
        with self._transaction() as sql:
            row = sql.execute(
                "SELECT world FROM turns WHERE game_id = ? AND turn = ?", (game_id, turn)
            ).fetchone()
        return unpacked(row[0]) if row else None

    def events(self, game_id: int, seat: int | None, first_turn: int) -> dict[int, bytes]:
        """What a seat was told, or for None the spectators, by turn, oldest first, less what is damaged."""
        with self._transaction() as sql:
            rows = sql.execute(
                "SELECT turn, events FROM seat_turns WHERE game_id = ? AND turn >= ? AND seat = ? "
                "ORDER BY turn",
                (game_id, first_turn, SPECTATORS if seat is None else seat),
            ).fetchall()
        told = {}
        for turn, events in rows:
            with suppress(Damage):
                told[turn] = unpacked(events)
        return told

    def save_plans(self, game_id: int, turn: int, plans: Mapping[int, PlanRecord]) -> None:
        """By seat."""
        rows = [
            (game_id, turn, seat, packed(plan.plan), plan.revision, plan.ready)
            for seat, plan in plans.items()
        ]
        with self._transaction() as sql:
            sql.executemany("INSERT OR REPLACE INTO plans VALUES (?, ?, ?, ?, ?, ?)", rows)

    def plans(self, game_id: int, turn: int) -> dict[int, PlanRecord]:
        """By seat, for those that sent one."""
        with self._transaction() as sql:
            rows = sql.execute(
                "SELECT seat, plan, revision, ready FROM plans WHERE game_id = ? AND turn = ?",
                (game_id, turn),
            ).fetchall()
        return {
            seat: PlanRecord(unpacked(plan), revision, bool(ready)) for seat, plan, revision, ready in rows
        }

    def save_countdown(self, game_id: int, turn: int, seconds_left: float | None) -> None:
        with self._transaction() as sql:
            sql.execute("INSERT OR REPLACE INTO countdowns VALUES (?, ?, ?)", (game_id, turn, seconds_left))

    def countdown(self, game_id: int, turn: int) -> float | None:
        """The seconds that were left of this turn when they were last stored."""
        with self._transaction() as sql:
            row = sql.execute(
                "SELECT seconds_left FROM countdowns WHERE game_id = ? AND turn = ?", (game_id, turn)
            ).fetchone()
        return row[0] if row and isinstance(row[0], float) and 0 <= row[0] < inf else None

    def save_closed_turn(self, game_id: int, turn: int, closed: ClosedTurn) -> None:
        row = (game_id, turn, packed(msgspec.msgpack.encode(closed)))
        with self._transaction() as sql:
            sql.execute("INSERT OR REPLACE INTO closed_turns VALUES (?, ?, ?)", row)

    def closed_turn(self, game_id: int, turn: int) -> ClosedTurn | None:
        """None unless that turn waits for battles by hand. Raises Damage."""
        with self._transaction() as sql:
            row = sql.execute(
                "SELECT record FROM closed_turns WHERE game_id = ? AND turn = ?", (game_id, turn)
            ).fetchone()
        return msgspec.msgpack.decode(unpacked(row[0]), type=ClosedTurn) if row else None

    def add_line(self, game_id: int, line: ChatLine, hearers: Collection[int] | None) -> ChatLine:
        """Gives the line its number. ``hearers`` are account ids, or None for everyone."""
        with self._transaction() as sql:
            (last,) = sql.execute(
                "SELECT max(number) FROM chat_lines WHERE game_id = ?", (game_id,)
            ).fetchone()
            line = msgspec.structs.replace(line, number=(last or 0) + 1)
            row = (game_id, line.number, _text(line), None if hearers is None else _text(sorted(hearers)))
            sql.execute("INSERT INTO chat_lines VALUES (?, ?, ?, ?)", row)
        return line

    def lines(self, game_id: int, account_id: int, count: int) -> list[ChatLine]:
        """The last lines that were meant for an account, oldest first, less what is damaged."""
        with self._transaction() as sql:
            rows = sql.execute(
                "SELECT line FROM chat_lines WHERE game_id = ? "
                "AND (hearers IS NULL OR ? IN "
                "(SELECT value FROM json_each(iif(json_valid(hearers), hearers, '[]')))) "
                "ORDER BY number DESC LIMIT ?",
                (game_id, account_id, count),
            ).fetchall()
        lines = []
        for (line,) in reversed(rows):
            with suppress(msgspec.DecodeError, TypeError, UnicodeError):
                lines.append(msgspec.json.decode(line, type=ChatLine))
        return lines

    def results(self, since: float) -> list[Result]:
        """Oldest first."""
        with self._transaction() as sql:
            rows = sql.execute(
                "SELECT * FROM results WHERE ended_at >= ? ORDER BY rowid", (since,)
            ).fetchall()
        return [
            Result(account, name, bool(won), points, at)
            for account, name, won, points, at in rows
            if (type(account), type(name), type(points), type(at)) == (int, str, int, float)
        ]


def _add(
    sql: sqlite3.Connection,
    game_id: int,
    record: GameRecord,
    turns: Mapping[int, TurnRecord],
    results: Sequence[Result],
) -> None:
    write_record(sql, game_id, record)
    for number, turn in turns.items():
        sql.execute("INSERT INTO turns VALUES (?, ?, ?)", (game_id, number, packed(turn.world)))
        # Seats are often told the same.
        blobs = {events: packed(events) for events in {turn.public_events, *turn.events}}
        memories = {seat: packed(memory) for seat, memory in turn.bot_memories.items()}
        told = enumerate([turn.public_events, *turn.events], SPECTATORS)
        rows = [(game_id, number, seat, blobs[events], memories.get(seat)) for seat, events in told]
        sql.executemany("INSERT INTO seat_turns VALUES (?, ?, ?, ?, ?)", rows)
    sql.executemany("INSERT INTO results VALUES (?, ?, ?, ?, ?)", map(msgspec.structs.astuple, results))


def _text(record: object) -> str:
    return msgspec.json.encode(record).decode()
