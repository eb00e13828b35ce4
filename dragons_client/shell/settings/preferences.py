"""What the player has chosen in the settings, and ``settings.json``, which remembers it."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta
from PySide6.QtCore import QCoreApplication

from dragons_client.net.private_file import Damaged, Versioned, read_private, write_private
from shared.mistake import Mistake


class Preferences(Versioned, frozen=True):
    volume: Annotated[int, Meta(ge=0, le=100)] = 70
    muted: bool = False
    reduced_motion: bool = False
    text_size: Literal["normal", "large", "largest"] = "normal"
    language: str = ""
    """A code such as ``sv``, or nothing for the system's."""
    geometry: bytes = b""
    keys: dict[str, tuple[str, ...]] = msgspec.field(default_factory=dict)
    """For each action whose keys have been changed."""


class PreferencesFile:
    """Another window may share the file, so a change is made to what it holds at that moment."""

    def __init__(self, data_dir: Path) -> None:
        self._path = data_dir / "settings.json"

    def peek(self) -> Preferences:
        """For the moments before there is a window to complain in. It touches nothing."""
        try:
            return read_private(self._path, Preferences)
        except Mistake:
            return Preferences()

    def load(self) -> Preferences:
        """Raises Mistake. A damaged file is set aside, and a newer version's is left alone."""
        with suppress(Damaged):
            return read_private(self._path, Preferences)
        try:
            aside = self._path.replace(self._path.with_suffix(".damaged"))
        except OSError as error:
            text = QCoreApplication.translate("Files", "cannot read {path}: {cause}")
            raise Mistake(text.format(path=self._path, cause=error.strerror)) from None
        text = QCoreApplication.translate("Files", "the settings file was damaged, and is kept as {path}")
        raise Mistake(text.format(path=aside))

    def change(self, **changes: object) -> None:
        """Raises Mistake."""
        write_private(self._path, msgspec.structs.replace(self.load(), **changes))
