"""The server's one SQLite file. What a transaction wrote is on disk when the transaction ends."""

import os
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from dragons_server.store.schema import STEPS, Step
from shared.mistake import Mistake


class StoreFault(Exception):
    """The disk is full, read-only or damaged. The transaction changed nothing."""


class Database:
    """It blocks, and takes one caller at a time: a running server reaches it through the disk executor."""

    def __init__(self, path: Path, steps: Sequence[Step] = STEPS) -> None:
        """Makes the file or brings it up to date. Raises Mistake."""
        try:
            self._sql = _connect_privately(path)
        except (OSError, sqlite3.Error) as error:
            raise Mistake(f"cannot open {path}: {getattr(error, 'strerror', error)}") from None
        try:
            self._prepare(path, steps)
        except (OSError, sqlite3.Error, StoreFault, Mistake) as error:
            self._sql.close()
            raise Mistake(f"cannot use {path}: {error}") from None

    def _prepare(self, path: Path, steps: Sequence[Step]) -> None:
        (version,) = self._sql.execute("PRAGMA user_version").fetchone()
        if version > len(steps):
            raise Mistake(
                f"it was written by a newer version of the server (format {version}; this one reads up to "
                f"{len(steps)}), and has been left as it is"
            )
        if 0 < version < len(steps):
            with closing(_connect_privately(path.with_name(f"{path.name}.v{version}.backup"))) as backup:
                self._sql.backup(backup)
        self._sql.execute("PRAGMA journal_mode = WAL")
        self._sql.execute("PRAGMA synchronous = FULL")
        self._sql.execute("PRAGMA foreign_keys = ON")
        for reached, step in enumerate(steps[version:], version + 1):
            with self.transaction() as sql:
                step(sql)
                sql.execute(f"PRAGMA user_version = {reached}")

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """All or nothing. Raises StoreFault."""
        try:
            with self._sql:
                self._sql.execute("BEGIN")
                yield self._sql
        except sqlite3.Error as error:
            raise StoreFault(str(error)) from error

    def server_id(self) -> str:
        """Made once, with the file, so that clients notice a server whose certificate was replaced."""
        with self.transaction() as sql:
            return str(sql.execute("SELECT id FROM server").fetchone()[0])

    def close(self) -> None:
        self._sql.close()


def _connect_privately(path: Path) -> sqlite3.Connection:
    # SQLite would make the file readable by all. Its WAL files copy the mode of this one.
    os.close(os.open(path, os.O_RDWR | os.O_CREAT, 0o600))
    return sqlite3.connect(path, isolation_level=None, check_same_thread=False)
