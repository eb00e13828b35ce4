"""Takes a whole game out of one store, and puts it into another. Each is one transaction."""

import sqlite3
from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec import Struct

from dragons_server.store.database import Database
from dragons_server.store.records import GameRecord


class GameCopy(Struct, frozen=True, kw_only=True):
    """A game's rows, less its id. It is exported as it stands, so a change here is a new file format."""

    record: GameRecord
    turns: list[tuple[int, bytes]]
    seat_turns: list[tuple[int, int, bytes, bytes | None]]
    plans: list[tuple[int, int, bytes, int, int]]
    countdowns: list[tuple[int, float | None]]
    chat_lines: list[tuple[int, str]]
    """Only what was said to all: the rest is addressed to accounts, which stay behind."""


_COLUMNS = {
    "turns": ("turn", "world"),
    "seat_turns": ("turn", "seat", "events", "bot_memory"),
    "plans": ("turn", "seat", "plan", "revision", "ready"),
    "countdowns": ("turn", "seconds_left"),
    "chat_lines": ("number", "line"),
}


def copy_of(database: Database, game_id: int) -> GameCopy | None:
    """None if there is no such game. Raises StoreFault or DecodeError."""
    with database.transaction() as sql:
        found = sql.execute("SELECT record FROM games WHERE id = ?", (game_id,)).fetchone()
        if found is None:
            return None
        rows = {table: _rows(sql, table, game_id) for table in _COLUMNS}
    return GameCopy(record=msgspec.json.decode(found[0], type=GameRecord), **rows)


def add_copy(database: Database, copy: GameCopy) -> int:
    """Returns the new game's id. Raises StoreFault."""
    with database.transaction() as sql:
        record = msgspec.json.encode(copy.record).decode()
        game_id = sql.execute("INSERT INTO games (record) VALUES (?)", (record,)).lastrowid
        assert game_id is not None
        for table, columns in _COLUMNS.items():
            rows: Sequence[tuple[object, ...]] = getattr(copy, table)
            sql.executemany(
                f"INSERT INTO {table} (game_id, {', '.join(columns)}) VALUES (?{', ?' * len(columns)})",
                ((game_id, *row) for row in rows),
            )
    return game_id


def _rows(sql: sqlite3.Connection, table: str, game_id: int) -> list[Any]:
    public = " AND hearers IS NULL" if table == "chat_lines" else ""
    query = f"SELECT {', '.join(_COLUMNS[table])} FROM {table} WHERE game_id = ?{public} ORDER BY 1"
    return sql.execute(query, (game_id,)).fetchall()
