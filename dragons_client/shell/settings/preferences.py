"""What the player has chosen in the settings or last typed, and ``settings.json``, which remembers it."""

from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from dragons_client.private_file import Versioned, read_private, write_private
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
    last_name: str = ""
    last_address: str = ""
    last_hot_seat: tuple[str, ...] = ()
    last_opened_from: str = ""
    last_exported_to: str = ""


class PreferencesFile:
    """Another window may share the file, so a change is made to what it holds at that moment."""

    def __init__(self, data_dir: Path) -> None:
        self._path = data_dir / "settings.json"

    def peek(self) -> Preferences:
        """For the moments before there is a window to complain in. It touches nothing."""
        try:
            return read_private(self._path, Preferences, set_aside=False)
        except Mistake:
            return Preferences()

    def load(self) -> Preferences:
        """Raises Mistake."""
        return read_private(self._path, Preferences)

    def change(self, **changes: object) -> None:
        """Raises Mistake."""
        write_private(self._path, msgspec.structs.replace(self.load(), **changes))
