"""What each path leads to. A path is only ever compared with names, and never joined to a folder unchecked.

All of it may wait for the disk, so it runs off the reactor.
"""

import os
import re
from dataclasses import dataclass
from http import HTTPStatus
from io import BytesIO
from pathlib import Path
from typing import BinaryIO, NamedTuple

import fontpkg_vollkorn  # type: ignore[import-untyped]

from dragons_server.guests import page
from dragons_server.guests.cargo import offered, read_cargo
from shared.mistake import Mistake
from shared.resources import resource

DOWNLOAD = "application/octet-stream"

_DRESS = {
    "page.css": (resource("guests", "page.css"), "text/css"),
    "atlas.jpg": (resource("art", "title", "atlas.jpg"), "image/jpeg"),
    "dragon.jpg": (resource("art", "title", "dragon.jpg"), "image/jpeg"),
    "corner.svg": (resource("art", "controls", "corner.svg"), "image/svg+xml"),
    "icon.svg": (resource("art", "icons", "app.svg"), "image/svg+xml"),
    "vollkorn.ttf": (fontpkg_vollkorn.ROOT / "files" / "Vollkorn[wght].ttf", "font/ttf"),
}
_SITE = re.compile(r"(?P<host>[A-Za-z0-9][A-Za-z0-9_.-]{0,252}|\[[0-9A-Fa-f:.]{2,45}\])(:[0-9]{1,5})?")


class Answer(NamedTuple):
    body: BinaryIO
    size: int
    kind: str
    status: HTTPStatus = HTTPStatus.OK


def refusal(status: HTTPStatus, cause: str) -> Answer:
    return _made(f"{cause}\n".encode(), "text/plain; charset=utf-8")._replace(status=status)


@dataclass(frozen=True)
class Offer:
    folder: Path
    server_name: str
    game_port: int

    def answer(self, path: list[str], site: str) -> Answer:
        """``site`` is the host and port that the guest asked for. The game is at the same host."""
        if not (asked := _SITE.fullmatch(site)):
            return refusal(HTTPStatus.BAD_REQUEST, "Open this page by the address that your host gave you.")
        try:
            found = self._find(path, site, f"{asked['host']}:{self.game_port}")
        except (Mistake, OSError):
            return refusal(HTTPStatus.SERVICE_UNAVAILABLE, "The host's files for guests cannot be read.")
        return found or refusal(HTTPStatus.NOT_FOUND, "There is no such file here.")

    def _find(self, path: list[str], site: str, join: str) -> Answer | None:
        match path:
            case [""]:
                made = page.page(read_cargo(self.folder), offered(self.folder), self.server_name, join)
                return _made(made, "text/html; charset=utf-8")
            case [page.SCRIPT]:
                return _made(page.script(read_cargo(self.folder), site, join), DOWNLOAD)
            case [page.FILES, name] if name in offered(self.folder):
                return _opened(open(self.folder / name, "rb", opener=_no_link), DOWNLOAD)
            case [name] if name in _DRESS:
                file, kind = _DRESS[name]
                return _opened(file.open("rb"), kind)
        return None


def _made(body: bytes, kind: str) -> Answer:
    return Answer(BytesIO(body), len(body), kind)


def _opened(file: BinaryIO, kind: str) -> Answer:
    return Answer(file, os.fstat(file.fileno()).st_size, kind)


def _no_link(name: str, flags: int) -> int:
    return os.open(name, flags | getattr(os, "O_NOFOLLOW", 0))
