"""Copies a data folder, even while its server runs. The copy is itself a data folder."""

import os
import shutil
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from dragons_server.operating.folder import CERTIFICATE_FILE, DATABASE_FILE, write_privately
from shared.mistake import Mistake


def back_up(folder: Path, target: Path) -> None:
    """Whole or not at all, and never over anything. Raises Mistake."""
    if os.path.lexists(target):
        raise Mistake(f"{target} already exists; name a new folder for the backup")
    draft = None
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        draft = Path(tempfile.mkdtemp(prefix=".backup-", dir=target.parent))
        _copy_store(folder / DATABASE_FILE, draft / DATABASE_FILE)
        # A folder that has only been imported into has no certificate yet.
        if (folder / CERTIFICATE_FILE).exists():
            write_privately(draft / CERTIFICATE_FILE, (folder / CERTIFICATE_FILE).read_bytes())
        draft.rename(target)
    except (OSError, sqlite3.Error) as error:
        raise Mistake(f"cannot back up {folder} to {target}: {getattr(error, 'strerror', error)}") from None
    finally:
        if draft is not None:
            shutil.rmtree(draft, ignore_errors=True)


def _copy_store(source: Path, target: Path) -> None:
    write_privately(target, b"")
    with closing(sqlite3.connect(source)) as original, closing(sqlite3.connect(target)) as copy:
        # In one step it reads one moment's state, and holds up no writer.
        original.backup(copy)
        (verdict,) = copy.execute("PRAGMA quick_check(1)").fetchone()
    if verdict != "ok":
        raise sqlite3.DatabaseError(f"the store is damaged ({verdict})")
