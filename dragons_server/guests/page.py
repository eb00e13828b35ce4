"""Fills in the page and the guest's script, from ``resources/guests/``. All that goes in stays text."""

from collections.abc import Iterable, Mapping
from html import escape
from string import Template
from urllib.parse import quote

import msgspec

from dragons_server.guests.cargo import MANIFEST, Cargo, Shelf
from shared.resources import resource

SCRIPT = "join-dragons.py"
FILES = "files"
"""The part of a path that leads into the folder."""


def page(cargo: Cargo, files: Mapping[str, int], server: str, join: str) -> bytes:
    """``files`` has the size of each that is offered, and ``join`` is the game's address."""
    sizes = [
        sum(cargo.wheels[name].size for name in kit) for shelf in cargo.shelves for kit in shelf.kits.values()
    ]
    texts = {
        "server": server,
        "join": join,
        "version": cargo.version,
        "script": SCRIPT,
        "size": _megabytes(max(sizes, default=0)),
        "packages": " ".join(cargo.packages),
    }
    markup = {
        system.lower(): "".join(_shelf(shelf) for shelf in cargo.shelves if shelf.system == system)
        for system in ("Windows", "macOS", "Linux")
    }
    markup["extras"] = _extras(
        (name, size) for name, size in sorted(files.items()) if name != MANIFEST and not name.endswith(".whl")
    )
    filled = Template(_text("page.html")).substitute(markup, **{key: escape(texts[key]) for key in texts})
    return filled.encode(errors="replace")


def script(cargo: Cargo, site: str, join: str) -> bytes:
    """``site`` is the page's own host and port."""
    party = msgspec.to_builtins(cargo) | {"files": f"http://{site}/{FILES}/", "join": join}
    return _text("join.py").replace("PARTY: dict[str, Any] = {}", f"PARTY = {party!a}").encode()


def _shelf(shelf: Shelf) -> str:
    if not shelf.kits:
        return f'<dt>{escape(shelf.processor)}</dt><dd class="lacking">Not on offer</dd>'
    return (
        f"<dt>{escape(shelf.processor)}</dt>"
        f"<dd>Python {escape(', '.join(shelf.kits))}<br><small>{escape(shelf.needs)}</small></dd>"
    )


def _extras(files: Iterable[tuple[str, int]]) -> str:
    items = "".join(
        f'<li><a href="{FILES}/{quote(name)}">{escape(name)}</a> <small>{_megabytes(size)}</small></li>'
        for name, size in files
    )
    return f"<h2>Also from your host</h2><ul>{items}</ul>" if items else ""


def _megabytes(size: int) -> str:
    return f"{max(1, round(size / 1e6))} MB"


def _text(name: str) -> str:
    return resource("guests", name).read_text(encoding="utf-8")
