"""Small JSON files that only their owner can read, and that are replaced whole or not at all."""

from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec import Struct
from PySide6.QtCore import QCoreApplication, QFileDevice, QIODevice, QSaveFile

from shared.mistake import Mistake

FORMAT = 1


class Versioned(Struct, frozen=True, kw_only=True):
    version: int = FORMAT


class _Header(Struct):
    version: int


class Damaged(Mistake):
    pass


Content = TypeVar("Content", bound=Versioned)


def read_private(path: Path, kind: type[Content]) -> Content:
    """A missing file is an empty one. Raises Mistake, also for a newer version's: leave that alone."""
    try:
        content = path.read_bytes()
        if msgspec.json.decode(content, type=_Header).version > FORMAT:
            text = QCoreApplication.translate("Files", "{path} belongs to a newer version of the game")
            raise Mistake(text.format(path=path))
        return msgspec.json.decode(content, type=kind)
    except FileNotFoundError:
        return kind()
    except OSError as error:
        text = QCoreApplication.translate("Files", "cannot read {path}: {cause}")
        raise Mistake(text.format(path=path, cause=error.strerror)) from None
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        text = QCoreApplication.translate("Files", "the file {path} is damaged; delete it to start afresh")
        raise Damaged(text.format(path=path)) from None


def write_private(path: Path, content: Versioned) -> None:
    """Raises Mistake."""
    write_private_bytes(path, msgspec.json.format(msgspec.json.encode(content)))


def write_private_bytes(path: Path, data: bytes) -> None:
    """Raises Mistake."""
    file = QSaveFile(str(path))
    if file.open(QIODevice.OpenModeFlag.WriteOnly):
        file.setPermissions(QFileDevice.Permission.ReadOwner | QFileDevice.Permission.WriteOwner)
        file.write(data)
        if file.commit():
            return
    text = QCoreApplication.translate("Files", "cannot write {path}: {cause}")
    raise Mistake(text.format(path=path, cause=file.errorString()))
