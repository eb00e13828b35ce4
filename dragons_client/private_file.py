"""Small JSON files that only their owner can read, and that are replaced whole or not at all."""

from itertools import count
from json import detect_encoding
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec import Struct
from PySide6.QtCore import QCoreApplication, QFileDevice, QIODevice, QSaveFile

from shared.mistake import Mistake

FORMAT = 1

_LONGEST_CAUSE = 150


class Versioned(Struct, frozen=True, kw_only=True):
    version: int = FORMAT


class _Header(Struct):
    version: int


Content = TypeVar("Content", bound=Versioned)


def read_private(path: Path, kind: type[Content], *, set_aside: bool = True) -> Content:
    """A missing file is an empty one. Raises Mistake.

    A newer version's file is left alone. A damaged one is set aside, so that the next try starts afresh.
    """
    try:
        try:
            return _decoded(path, kind)
        except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
            aside = path.replace(_free_name(path)) if set_aside else path
            text = QCoreApplication.translate(
                "Files",
                "the file {name} was damaged ({cause}), and is set aside as {path}",
            )
            cause = str(error)[:_LONGEST_CAUSE]
            raise Mistake(text.format(name=path.name, cause=cause, path=aside)) from None
    except FileNotFoundError:
        return kind()
    except OSError as error:
        text = QCoreApplication.translate("Files", "cannot read {path}: {cause}")
        raise Mistake(text.format(path=path, cause=error.strerror)) from None


def _decoded(path: Path, kind: type[Content]) -> Content:
    data = path.read_bytes()
    # An editor on Windows may have saved it with a byte order mark, or as UTF-16.
    content = data.decode(detect_encoding(data))
    if msgspec.json.decode(content, type=_Header).version > FORMAT:
        text = QCoreApplication.translate("Files", "{path} belongs to a newer version of the game")
        raise Mistake(text.format(path=path))
    return msgspec.json.decode(content, type=kind)


def _free_name(path: Path) -> Path:
    names = (path.with_suffix(".damaged" if n == 1 else f".damaged-{n}") for n in count(1))
    return next(name for name in names if not name.exists())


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
