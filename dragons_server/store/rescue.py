"""Copies every row that can still be read from a damaged store into a new one, and changes nothing."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from dragons_server.store.database import check_not_newer
from dragons_server.store.files import connect_privately, connect_to_read
from dragons_server.store.schema import STEPS
from shared.mistake import Mistake

_LONGEST_GAP = 20_000
"""So many unreadable row ids in a row end a table."""


def rescue_store(source: Path, target: Path) -> list[str]:
    """Returns lines for the operator. Raises Mistake, OSError or sqlite3.Error."""
    with closing(connect_to_read(source)) as old, closing(connect_privately(target)) as new:
        version = _format(old, source)
        new.execute("BEGIN")
        for step in STEPS[:version]:
            step(new)
        new.execute(f"PRAGMA user_version = {version}")
        tables = new.execute(
            "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
        )
        broken = [table for (table,) in tables.fetchall() if not _copy_table(old, new, table)]
        # The table has the new file's own id first, which serves only if the old one is lost.
        new.execute("DELETE FROM server WHERE rowid < (SELECT max(rowid) FROM server)")
        new.execute("INSERT OR IGNORE INTO games SELECT * FROM spare_records")
        _retire_ids(new)
        new.execute("COMMIT")
        games, accounts = (
            new.execute(f"SELECT count(*) FROM {t}").fetchone()[0] for t in ("games", "accounts")
        )
    lost = [f"Some rows could not be read, in: {', '.join(broken)}."] if broken else []
    return [f"Games rescued: {games}. Accounts rescued: {accounts}.", *lost]


def _format(old: sqlite3.Connection, source: Path) -> int:
    try:
        # Without this, SQLite reads nothing of a file that is cut short.
        old.execute("PRAGMA writable_schema = ON")
        version: int = old.execute("PRAGMA user_version").fetchone()[0]
        (tables,) = old.execute("SELECT count(*) FROM sqlite_master").fetchone()
    except (sqlite3.DatabaseError, UnicodeError):
        tables = 0
    if not tables:
        raise Mistake(f"nothing can be read from {source}, as its beginning is damaged; serve from a backup")
    check_not_newer(source, version, len(STEPS))
    return version if version > 0 else len(STEPS)


def _copy_table(old: sqlite3.Connection, new: sqlite3.Connection, table: str) -> bool:
    """Whether all of it could be read."""
    whole = True
    for row in _rows(old, table):
        if row is None:
            whole = False
            continue
        try:
            new.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", row)
        except sqlite3.Error as error:
            if error.sqlite_errorcode & 0xFF in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR):
                raise
            whole = False
    return whole


def _rows(old: sqlite3.Connection, table: str) -> Iterator[tuple[Any, ...] | None]:
    """None for one that cannot be read. Each is sought afresh, so that a bad page hides only its own."""
    last = gap = 0
    while gap < _LONGEST_GAP:
        try:
            query = f"SELECT rowid, * FROM {table} WHERE rowid >= ? ORDER BY rowid LIMIT 1"
            row = old.execute(query, (last + 1,)).fetchone()
        except (sqlite3.DatabaseError, UnicodeError, OverflowError, MemoryError):
            last, gap = last + 1, gap + 1
            yield None
            continue
        if row is None:
            return
        if row[0] <= last:
            last, gap = last + 1, gap + 1
            continue
        last, gap = row[0], 0
        yield row[1:]


def _retire_ids(new: sqlite3.Connection) -> None:
    """A lost account's or game's id is never given out again, or a stranger would inherit its seats."""
    seated = (
        "SELECT max(value) FROM (SELECT record FROM games UNION ALL SELECT record FROM spare_records), "
        "json_tree(iif(json_valid(record), record, '0')) WHERE key = 'account_id' AND type = 'integer'"
    )
    heard = "SELECT max(value) FROM chat_lines, json_each(iif(json_valid(hearers), hearers, '0'))"
    referring = {
        "accounts": [seated, heard, *(f"SELECT max(account_id) FROM {t}" for t in ("tokens", "results"))],
        "games": [f"SELECT max(game_id) FROM {t}" for t in ("turns", "seat_turns", "plans", "chat_lines")],
    }
    for table, queries in referring.items():
        used = [0]
        for query in (*queries, f"SELECT max(id) FROM {table}"):
            with suppress(sqlite3.OperationalError):
                used += [each for each in new.execute(query).fetchone() if isinstance(each, int)]
        new.execute("DELETE FROM sqlite_sequence WHERE name = ?", (table,))
        new.execute("INSERT INTO sqlite_sequence VALUES (?, ?)", (table, max(used)))
