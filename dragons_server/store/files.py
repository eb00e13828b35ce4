"""SQLite files as files: reading one without changing it, copying one, and saying why a disk refuses."""

import os
import shutil
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from urllib.parse import quote

_NO_ROOM_BYTES = 64 * 1024
_DISK_CODES = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN)


def connect_privately(path: Path) -> sqlite3.Connection:
    # SQLite would make the file readable by all. Its WAL files copy the mode of this one.
    os.close(os.open(path, os.O_RDWR | os.O_CREAT, 0o600))
    return _lenient(sqlite3.connect(path, isolation_level=None, check_same_thread=False))


def connect_to_read(path: Path) -> sqlite3.Connection:
    """An ordinary connection would fold a crashed server's journal into the file as it closes."""
    manner = "mode=ro" if journal_of(path).exists() else "immutable=1"
    # Not ``as_uri``, which gives a Windows share as a host, and SQLite refuses any.
    name = quote(os.fsencode(path.absolute()), safe="")
    return _lenient(sqlite3.connect(f"file:{name}?{manner}", uri=True, isolation_level=None))


def journal_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-wal")


def copy_whole(source: sqlite3.Connection, target: Path) -> None:
    """Whole or not at all, so an interrupted copy never takes the place of a good one."""
    draft = target.with_name(f".{target.name}.new")
    draft.unlink(missing_ok=True)
    try:
        with closing(connect_privately(draft)) as copy:
            copy.execute("PRAGMA journal_mode = OFF")
            source.backup(copy)
        draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink()


def is_the_disks(error: Exception) -> bool:
    """Whether the disk refused, and not the file or the statement."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF in _DISK_CODES


def cause_of(error: Exception, path: Path) -> str:
    """SQLite says "disk I/O error" for most things, so the disk is asked."""
    if isinstance(error, OSError):
        return error.strerror or str(error)
    if not is_the_disks(error):
        return str(error)
    with suppress(OSError):
        full = getattr(error, "sqlite_errorcode", 0) == sqlite3.SQLITE_FULL
        if full or shutil.disk_usage(path.parent).free < _NO_ROOM_BYTES:
            return "the disk is full"
        if not os.access(path.parent, os.W_OK):
            return "the disk or the folder is read-only"
    return f"the disk cannot be written: {error}"


def _lenient(sql: sqlite3.Connection) -> sqlite3.Connection:
    """One damaged text must not fail the query for every other row."""
    sql.text_factory = lambda data: data.decode(errors="replace")
    return sql
