"""Takes a whole game out of one store, and puts it into another. Each is one transaction."""

import sqlite3
from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from dragons_server.store.database import Database, StoreFault
from dragons_server.store.records import GameRecord
from dragons_server.store.seals import insert_record, read_record, write_record


class GameCopy(Struct, frozen=True, kw_only=True):
    """A game's rows, less its id. It is exported as it stands, so a change here is a new file format."""

    record: GameRecord
    turns: list[tuple[int, bytes]]
    seat_turns: list[tuple[int, int, bytes, bytes | None]]
    plans: list[tuple[int, int, bytes, int, int]]
    countdowns: list[tuple[int, float | None]]
    chat_lines: list[tuple[int, str]]
    """Only what was said to all: the rest is addressed to accounts, which stay behind."""
    closed_turns: list[tuple[int, bytes]] = []


_COLUMNS = {
    "turns": ("turn", "world"),
    "seat_turns": ("turn", "seat", "events", "bot_memory"),
    "plans": ("turn", "seat", "plan", "revision", "ready"),
    "countdowns": ("turn", "seconds_left"),
    "closed_turns": ("turn", "record"),
    "chat_lines": ("number", "line"),
}


def copy_of(database: Database, game_id: int) -> GameCopy | None:
    """None if there is no such game. Raises StoreFault."""
    with database.transaction() as sql:
        if sql.execute("SELECT 1 FROM games WHERE id = ?", (game_id,)).fetchone() is None:
            return None
        if (record := read_record(sql, game_id)) is None:
            raise StoreFault(f"the record of game {game_id} is damaged")
        rows = {table: _rows(sql, table, game_id) for table in _COLUMNS}
    return GameCopy(record=record, **rows)


def add_copy(database: Database, copy: GameCopy) -> int:
    """Returns the new game's id. Raises StoreFault."""
    with database.transaction() as sql:
        game_id = insert_record(sql, copy.record)
        for table in _COLUMNS:
            _insert(sql, table, game_id, copy)
    return game_id


def replace_turns(database: Database, game_id: int, copy: GameCopy) -> None:
    """Gives a stored game the copy's record, turns and plans, with no turn closed. Raises StoreFault."""
    with database.transaction() as sql:
        write_record(sql, game_id, copy.record)
        for table in ("closed_turns", "plans", "seat_turns", "turns"):
            sql.execute(f"DELETE FROM {table} WHERE game_id = ?", (game_id,))
        for table in ("turns", "seat_turns", "plans"):
            _insert(sql, table, game_id, copy)


def _insert(sql: sqlite3.Connection, table: str, game_id: int, copy: GameCopy) -> None:
    columns = _COLUMNS[table]
    rows: Sequence[tuple[object, ...]] = getattr(copy, table)
    sql.executemany(
        f"INSERT INTO {table} (game_id, {', '.join(columns)}) VALUES (?{', ?' * len(columns)})",
        ((game_id, *row) for row in rows),
    )


def _rows(sql: sqlite3.Connection, table: str, game_id: int) -> list[Any]:
    only = " AND hearers IS NULL" if table == "chat_lines" else ""
    if table in ("seat_turns", "plans"):
        # Rows that have lost their turn could not be stored again.
        only = " AND turn IN (SELECT turn FROM turns WHERE game_id = ?1)"
    query = f"SELECT {', '.join(_COLUMNS[table])} FROM {table} WHERE game_id = ?1{only} ORDER BY 1, 2"
    return sql.execute(query, (game_id,)).fetchall()
