"""Small JSON files that only their owner can read, and that are replaced whole or not at all."""

from pathlib import Path
from typing import TypeVar

import msgspec
from PySide6.QtCore import QCoreApplication, QFileDevice, QIODevice, QSaveFile

from shared.mistake import Mistake

Content = TypeVar("Content")


def read_private(path: Path, kind: type[Content]) -> Content:
    """A missing file is an empty one. Raises Mistake."""
    try:
        return msgspec.json.decode(path.read_bytes(), type=kind)
    except FileNotFoundError:
        return msgspec.json.decode(b"{}", type=kind)
    except OSError as error:
        text = QCoreApplication.translate("Files", "cannot read {path}: {cause}")
        raise Mistake(text.format(path=path, cause=error.strerror)) from None
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        text = QCoreApplication.translate("Files", "the file {path} is damaged; delete it to start afresh")
        raise Mistake(text.format(path=path)) from None


def write_private(path: Path, content: object) -> None:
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
