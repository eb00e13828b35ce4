"""The server's one SQLite file. What a transaction wrote is on disk when the transaction ends."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from dragons_server.store.files import cause_of, connect_privately, connect_to_read, copy_whole, is_the_disks
from dragons_server.store.schema import STEPS, Step
from shared.mistake import Mistake

PROBE_BYTES = 1024 * 1024
"""A disk counts as mended when it takes this much, so that a few spare bytes do not end a pause."""
ADVICE = (
    "It has been left as it is. Serve from a backup, or copy all that can still be read with "
    "“dragons-server rescue NEW_FOLDER”"
)


class StoreFault(Exception):
    """The disk is full, read-only or damaged. The transaction changed nothing."""


class Database:
    """It blocks, and takes one caller at a time: a running server reaches it through the disk executor."""

    def __init__(self, path: Path, steps: Sequence[Step] = STEPS) -> None:
        """Makes the file or brings it up to date. Raises Mistake."""
        self.path = path
        self.outage: str | None = None
        """Why the disk refused a transaction, from then until a ``probe`` succeeds."""
        try:
            version = _inspected(path, len(steps))
            self._sql = connect_privately(path)
        except (OSError, sqlite3.Error) as error:
            raise Mistake(f"cannot open {path}: {cause_of(error, path)}") from None
        try:
            self._prepare(version, steps)
        except (OSError, sqlite3.Error, StoreFault) as error:
            self._sql.close()
            raise Mistake(f"cannot use {path}: {cause_of(error, path)}") from None

    def _prepare(self, version: int, steps: Sequence[Step]) -> None:
        self._sql.execute("PRAGMA journal_mode = WAL")
        self._sql.execute("PRAGMA synchronous = FULL")
        # On macOS a plain sync leaves the data in the drive's cache. Other systems ignore this.
        self._sql.execute("PRAGMA fullfsync = ON")
        if version < len(steps):
            if version:
                self.back_up(f"v{version}")
            # One transaction, so that an interrupted upgrade leaves a file that the old server still reads.
            with self.transaction() as sql:
                for step in steps[version:]:
                    step(sql)
                sql.execute(f"PRAGMA user_version = {len(steps)}")
        # Only now, or a step that rebuilds a table would delete every row that refers to it.
        self._sql.execute("PRAGMA foreign_keys = ON")

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """All or nothing. Raises StoreFault."""
        try:
            with self._sql:
                self._sql.execute("BEGIN")
                yield self._sql
        except sqlite3.Error as error:
            cause = cause_of(error, self.path)
            if is_the_disks(error):
                self.outage = cause
            raise StoreFault(cause) from error

    def probe(self) -> None:
        """Ends the ``outage`` if the disk takes writes again. Raises StoreFault."""
        with suppress(sqlite3.Error):
            # Lets the journal start over, or it would need new room while the file has plenty.
            self._sql.execute("PRAGMA wal_checkpoint(PASSIVE)")
        for size in (PROBE_BYTES, 0):
            with self.transaction() as sql:
                sql.execute("UPDATE server SET probe = randomblob(?)", (size,))
        self.outage = None

    def backup_path(self, label: str) -> Path:
        return self.path.with_name(f"{self.path.name}.{label}.backup")

    def back_up(self, label: str) -> None:
        """Before an upgrade. Raises StoreFault."""
        target = self.backup_path(label)
        try:
            copy_whole(self._sql, target)
        except (OSError, sqlite3.Error) as error:
            raise StoreFault(f"it cannot be backed up for its upgrade: {cause_of(error, target)}") from error

    def server_id(self) -> str:
        """Made once, with the file, so that clients notice a server whose certificate was replaced."""
        with self.transaction() as sql:
            return str(sql.execute("SELECT id FROM server").fetchone()[0])

    def close(self) -> None:
        self._sql.close()


def check_not_newer(path: Path, version: int, newest: int) -> None:
    """Raises Mistake."""
    if version > newest:
        raise Mistake(
            f"cannot use {path}: it was written by a newer version of the server (format {version}; this one "
            f"reads up to {newest}), and has been left as it is"
        )


def _inspected(path: Path, newest: int) -> int:
    """The file's format, once it is known to be whole. Not a byte is changed. Raises Mistake."""
    if not path.is_file():
        return 0
    try:
        with closing(connect_to_read(path)) as sql:
            version: int = sql.execute("PRAGMA user_version").fetchone()[0]
            check_not_newer(path, version, newest)
            (verdict,) = sql.execute("PRAGMA integrity_check(1)").fetchone()
            if verdict == "ok":
                verdict = _schema_verdict(sql, version)
    except (sqlite3.Error, UnicodeError) as error:
        if is_the_disks(error):
            raise
        verdict = str(error)
    if verdict != "ok":
        raise Mistake(f"{path} is damaged ({ascii(verdict.splitlines()[-1])[1:-1]:.200}). {ADVICE}")
    return version


def _schema_verdict(sql: sqlite3.Connection, version: int) -> str:
    """SQLite's own check passes a flipped letter in a column's name, and another program's file."""
    if version > len(STEPS):
        return "ok"
    with closing(sqlite3.connect(":memory:")) as model:
        for step in STEPS[: max(version, 0)]:
            step(model)
        if version < 0 or _outline(sql) != _outline(model):
            return f"its tables are not those of format {version}"
    if version and sql.execute("SELECT count(*) FROM server").fetchone() != (1,):
        return "it lacks the server's id"
    return "ok"


def _outline(sql: sqlite3.Connection) -> dict[str, list[str]]:
    rows = sql.execute("SELECT name, sql FROM sqlite_master WHERE name NOT LIKE 'sqlite%'")
    return {name: str(statement).split() for name, statement in rows}
