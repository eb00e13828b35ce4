"""Copies a data folder, even while its server runs. The copy is itself a data folder."""

import os
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from dragons_server.store.claim import claimed
from dragons_server.store.files import cause_of, connect_to_read, journal_of
from dragons_server.store.folder import CERTIFICATE_FILE, DATABASE_FILE, write_privately
from dragons_server.store.rescue import rescue_store
from shared.mistake import Mistake


def back_up(folder: Path, target: Path) -> None:
    """Raises Mistake."""
    with _new_folder(folder, target, "back up") as store:
        _copy_store(folder / DATABASE_FILE, store)


def rescue(folder: Path, target: Path) -> list[str]:
    """A backup of what is left of a damaged store. Returns lines for the operator. Raises Mistake."""
    with ExitStack() as held:
        # It is read row by row, so no server may be changing it. None can on a read-only disk.
        if os.access(folder, os.W_OK):
            held.enter_context(claimed(folder))
        return rescue_store(folder / DATABASE_FILE, held.enter_context(_new_folder(folder, target, "rescue")))


@contextmanager
def _new_folder(folder: Path, target: Path, deed: str) -> Iterator[Path]:
    """Gives the path for its store. Whole or not at all, and never over anything."""
    if os.path.lexists(target):
        raise Mistake(f"{target} already exists; name a new folder for the backup")
    draft = None
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        draft = Path(tempfile.mkdtemp(prefix=".backup-", dir=target.parent))
        yield draft / DATABASE_FILE
        # A folder that has only been imported into has no certificate yet.
        if (folder / CERTIFICATE_FILE).exists():
            write_privately(draft / CERTIFICATE_FILE, (folder / CERTIFICATE_FILE).read_bytes())
        draft.rename(target)
    except (OSError, sqlite3.Error) as error:
        raise Mistake(f"cannot {deed} {folder} to {target}: {cause_of(error, target)}") from None
    finally:
        if draft is not None:
            shutil.rmtree(draft, ignore_errors=True)


def _copy_store(source: Path, target: Path) -> None:
    write_privately(target, b"")
    # With no journal, a server may yet start meanwhile, and only an ordinary connection would notice.
    may_start = not journal_of(source).exists() and os.access(source.parent, os.W_OK)
    connect = sqlite3.connect if may_start else connect_to_read
    with closing(connect(source)) as original, closing(sqlite3.connect(target)) as copy:
        # In one step it reads one moment's state, and holds up no writer.
        original.backup(copy)
        (verdict,) = copy.execute("PRAGMA quick_check(1)").fetchone()
    if verdict != "ok":
        raise sqlite3.DatabaseError(f"the store is damaged ({verdict}); try “dragons-server rescue”")
