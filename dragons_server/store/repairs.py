"""Reads a game's rows as they are, and mends them. What is taken out goes to the table ``set_aside``."""

import sqlite3
from dataclasses import dataclass, field
from itertools import permutations
from typing import NamedTuple

from dragons_server.store.database import Database
from dragons_server.store.records import GameRecord
from dragons_server.store.seals import RECORD_TABLES, game_ids, packed, read_record, record_in, write_record

_BLOBS = {"world": "turns", "events": "seat_turns", "bot_memory": "seat_turns", "plan": "plans"}


class Rows(NamedTuple):
    """Of one turn, still packed, and of any type that damage has left."""

    world: object
    events: dict[int, object]
    memories: dict[int, object]
    plans: dict[int, tuple[object, object]]
    """Each with its revision."""


@dataclass
class Repair:
    record: GameRecord
    """Every turn after its own is set aside."""
    notes: list[str] = field(default_factory=list)
    events: list[int] = field(default_factory=list)
    """The seats whose events are emptied."""
    memories: dict[int, bytes] = field(default_factory=dict)
    plans: list[int] = field(default_factory=list)
    """The seats whose plans are set aside."""
    reopened: bool = False
    """The turn's battles by hand are dropped, and it is planned again."""


def rows_of(database: Database, game_id: int, turn: int) -> Rows:
    key, where = (game_id, turn), "WHERE game_id = ? AND turn = ?"
    with database.transaction() as sql:
        world = sql.execute(f"SELECT world FROM turns {where}", key).fetchone()
        seats = sql.execute(f"SELECT seat, events, bot_memory FROM seat_turns {where}", key).fetchall()
        plans = sql.execute(f"SELECT seat, plan, revision FROM plans {where}", key).fetchall()
    return Rows(
        world=world and world[0],
        events={seat: events for seat, events, _ in seats},
        memories={seat: memory for seat, _, memory in seats if memory is not None},
        plans={seat: (plan, revision) for seat, plan, revision in plans},
    )


def carry_out(database: Database, game_id: int, repair: Repair) -> None:
    turn = repair.record.turn
    with database.transaction() as sql:
        write_record(sql, game_id, repair.record)
        for kind in _BLOBS:
            _set_aside(sql, kind, "game_id = ? AND turn > ?", game_id, turn)
        for table in ("plans", "seat_turns", "turns", "countdowns", "closed_turns"):
            sql.execute(f"DELETE FROM {table} WHERE game_id = ? AND turn > ?", (game_id, turn))
        if repair.reopened:
            sql.execute("DELETE FROM closed_turns WHERE game_id = ?", (game_id,))
        one = "game_id = ? AND turn = ? AND seat = ?"
        for seat in repair.events:
            _set_aside(sql, "events", one, game_id, turn, seat)
            sql.execute(
                "INSERT INTO seat_turns VALUES (?, ?, ?, ?, NULL) "
                "ON CONFLICT (game_id, turn, seat) DO UPDATE SET events = excluded.events",
                (game_id, turn, seat, packed(b"[]")),
            )
        for seat, memory in repair.memories.items():
            _set_aside(sql, "bot_memory", one, game_id, turn, seat)
            sql.execute(
                f"UPDATE seat_turns SET bot_memory = ? WHERE {one}", (packed(memory), game_id, turn, seat)
            )
        for seat in repair.plans:
            _set_aside(sql, "plan", one, game_id, turn, seat)
            sql.execute(f"DELETE FROM plans WHERE {one}", (game_id, turn, seat))
        for note in repair.notes:
            _note(sql, game_id, note)


def damaged_records(database: Database) -> dict[int, GameRecord | None]:
    """The games with a bad copy of their record, each with the other copy if that is whole."""
    with database.transaction() as sql:
        return {
            game_id: read_record(sql, game_id)
            for game_id in game_ids(sql)
            if not all(record_in(sql, table, game_id) for table in RECORD_TABLES)
        }


def restore_record(database: Database, game_id: int) -> None:
    """From its one whole copy, byte for byte, as it may be a newer version's."""
    with database.transaction() as sql:
        for table, other in permutations(RECORD_TABLES):
            if record_in(sql, table, game_id) is None and record_in(sql, other, game_id):
                sql.execute(
                    "INSERT INTO set_aside SELECT id, 'record', NULL, NULL, record "
                    f"FROM {table} WHERE id = ?",
                    (game_id,),
                )
                sql.execute(
                    f"INSERT INTO {table} SELECT * FROM {other} WHERE id = ? "
                    "ON CONFLICT (id) DO UPDATE SET record = excluded.record, seal = excluded.seal",
                    (game_id,),
                )


def add_note(database: Database, game_id: int, note: str) -> None:
    with database.transaction() as sql:
        _note(sql, game_id, note)


def notes(database: Database) -> list[str]:
    """For the operator: all the damage that has been found in the games that are still stored."""
    with database.transaction() as sql:
        return [str(note) for (note,) in sql.execute("SELECT note FROM damage_notes ORDER BY game, rowid")]


def _note(sql: sqlite3.Connection, game_id: int, note: str) -> None:
    sql.execute("INSERT OR IGNORE INTO damage_notes VALUES (?, ?)", (game_id, note))


def _set_aside(sql: sqlite3.Connection, kind: str, where: str, *key: int) -> None:
    seat = "NULL" if kind == "world" else "seat"
    sql.execute(
        f"INSERT INTO set_aside SELECT game_id, '{kind}', turn, {seat}, {kind} FROM {_BLOBS[kind]} "
        f"WHERE {where} AND {kind} NOT NULL",
        key,
    )
