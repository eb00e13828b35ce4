"""Keeps a second server out of a data folder, where the two would overwrite each other's games."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from dragons_server.store.files import cause_of, is_the_disks
from shared.mistake import Mistake

LOCK_FILE = "server.lock"


@contextmanager
def claimed(folder: Path, patience: float = 2.0) -> Iterator[None]:
    """Waits ``patience`` seconds for a server that is just stopping. Raises Mistake."""
    path = folder / LOCK_FILE
    with ExitStack() as held:
        # SQLite's lock works on every system, and ends with its process, so a crash leaves none behind.
        try:
            if not path.exists():
                os.close(os.open(path, os.O_RDWR | os.O_CREAT, 0o600))
            lock = held.enter_context(closing(sqlite3.connect(path, timeout=patience, isolation_level=None)))
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except OSError as error:
            raise Mistake(f"cannot use the data folder {folder}: {error.strerror}") from None
        except sqlite3.Error as error:
            busy = error.sqlite_errorcode == sqlite3.SQLITE_BUSY
            cause = "another server or game window is using it" if busy else _cause(error, path)
            raise Mistake(f"cannot use the data folder {folder}: {cause}") from None
        yield


def _cause(error: sqlite3.Error, path: Path) -> str:
    if is_the_disks(error):
        return cause_of(error, path)
    return f"{LOCK_FILE}: {error}; it holds nothing, so delete it"
