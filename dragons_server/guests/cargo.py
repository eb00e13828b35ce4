"""The folder that ``scripts/gather.py`` fills, and which of its files guests may have."""

import os
from pathlib import Path

import msgspec
from msgspec import Struct

from shared.mistake import Mistake
from shared.protocol.launch import GATHER

FOLDER = "guests"
"""In the server's data folder."""
MANIFEST = "gathered.json"


class Wheel(Struct, frozen=True):
    size: int
    sha256: str


class Shelf(Struct, frozen=True, kw_only=True):
    """What there is for one kind of computer."""

    key: str
    """As ``computer`` in the guest's script gives it."""
    system: str
    processor: str
    needs: str
    """The oldest system that the wheels run on."""
    kits: dict[str, list[str]]
    """For each version of Python that has them all, the wheels' names."""


class Cargo(Struct, frozen=True, kw_only=True):
    version: str
    shelves: list[Shelf]
    wheels: dict[str, Wheel]
    pip: str
    """The name of pip's own wheel, as Debian's Python comes without it."""
    packages: list[str]
    """Debian's, of the system libraries that Qt needs."""


def read_cargo(folder: Path) -> Cargo:
    """Raises Mistake."""
    manifest = folder / MANIFEST
    try:
        return msgspec.json.decode(manifest.read_bytes(), type=Cargo)
    except FileNotFoundError:
        cause = f"nothing has been gathered for guests in {folder}"
    except OSError as error:
        raise Mistake(f"cannot read {manifest}: {error.strerror}") from None
    except (msgspec.DecodeError, UnicodeError):
        cause = f"{manifest} is damaged, or from another version"
    raise Mistake(f"{cause}; run “{GATHER}” while you have internet")


def offered(folder: Path) -> dict[str, int]:
    """The size of each plain file. No link, folder or dot file is among them. Raises OSError."""
    with os.scandir(folder) as entries:
        return {
            entry.name: entry.stat().st_size
            for entry in entries
            if entry.is_file(follow_symlinks=False) and entry.name.isprintable() and entry.name[0] != "."
        }
