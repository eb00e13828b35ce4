"""The data folder. Everything in it is for its owner's eyes only."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import msgspec
from platformdirs import user_data_path

from shared.mistake import Mistake
from shared.protocol.launch import WHEREABOUTS_FILE, Whereabouts

DATABASE_FILE = "server.sqlite3"
CERTIFICATE_FILE = "certificate.pem"


def chosen_folder(given: Path | None) -> Path:
    """By default the one that the game's window hosts from."""
    default = user_data_path("flight-of-dragons", appauthor=False) / "server"
    return Path(os.path.expanduser(given or default))  # noqa: PTH111 (Path's own raises for an unknown user)


def make_folder(folder: Path) -> None:
    """Raises Mistake."""
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        cause = "it is not a folder" if isinstance(error, FileExistsError) else error.strerror
        raise Mistake(f"cannot use the data folder {folder}: {cause}") from None


def check_has_store(folder: Path) -> None:
    """Raises Mistake, so that a mistyped folder is not taken for an empty server."""
    try:
        (folder / DATABASE_FILE).stat()
    except (FileNotFoundError, NotADirectoryError):
        raise Mistake(f"no server has used the data folder {folder}; name another with --data-dir") from None
    except OSError as error:
        raise Mistake(f"cannot use the data folder {folder}: {error.strerror}") from None


def check_not_emptied(folder: Path) -> None:
    """Raises Mistake. SQLite takes an empty file for a new store, but the certificate is made after that."""
    store = folder / DATABASE_FILE
    if store.is_file() and not store.stat().st_size and (folder / CERTIFICATE_FILE).exists():
        raise Mistake(f"{store} is damaged (it is empty). Serve from a backup, or delete it to start afresh")


def private_opener(name: str, flags: int) -> int:
    return os.open(name, flags, 0o600)


def write_privately(path: Path, data: bytes) -> None:
    """Whole or not at all. Raises OSError."""
    # A name of its own, as a file that is already there would keep its owner and its mode.
    draft = path.with_name(f".{os.urandom(8).hex()}.new")
    try:
        with open(draft, "xb", opener=private_opener) as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()


@contextmanager
def whereabouts_cleared(folder: Path) -> Iterator[None]:
    """Removes what a crash left, and at the end this server's own. The caller has claimed the folder."""
    _remove(folder / WHEREABOUTS_FILE)
    try:
        yield
    finally:
        _remove(folder / WHEREABOUTS_FILE)


def leave_whereabouts(folder: Path, whereabouts: Whereabouts) -> None:
    """Raises Mistake."""
    try:
        write_privately(folder / WHEREABOUTS_FILE, msgspec.json.encode(whereabouts))
    except OSError as error:
        raise Mistake(f"cannot write {folder / WHEREABOUTS_FILE}: {error.strerror}") from None


def _remove(path: Path) -> None:
    # Windows cannot remove a file in the instant that a window reads it.
    for _ in range(20):
        with suppress(OSError):
            path.unlink(missing_ok=True)
            return
        time.sleep(0.01)
