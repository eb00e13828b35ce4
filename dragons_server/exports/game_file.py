"""The wrapping of an exported game: a line that names the format, the SHA-256 of the rest, and the rest."""

import hashlib
import re
from pathlib import Path

from dragons_server.exports.file_upgrades import FORMAT, upgraded_contents
from shared.mistake import Mistake

LARGEST_FILE = 512 * 1024 * 1024

_TITLE = b"Flight of Dragons game, format "
_HEADING = re.compile(re.escape(_TITLE) + rb"(\d{1,9})\r?\n")
_DIGEST_BYTES = 32


def wrapped(contents: bytes) -> bytes:
    return b"%s%d\n%s%s" % (_TITLE, FORMAT, hashlib.sha256(contents).digest(), contents)


def read_game_file(path: Path) -> bytes:
    """The contents. Raises Mistake, naming the file."""
    try:
        with path.open("rb") as file:
            heading = _HEADING.fullmatch(file.readline(100))
            if heading is None:
                raise Mistake(f"{path}: this is not an exported game")
            digest, contents = file.read(_DIGEST_BYTES), file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise Mistake(f"{path}: {error.strerror}") from None
    if int(heading[1]) > FORMAT:
        raise Mistake(
            f"{path}: it was exported by a newer version of the server (format {int(heading[1])}; this one "
            f"reads up to {FORMAT})"
        )
    if len(contents) > LARGEST_FILE:
        raise Mistake(f"{path}: it is larger than {LARGEST_FILE >> 20} MB")
    if hashlib.sha256(contents).digest() != digest:
        raise Mistake(f"{path}: it is damaged or cut short; copy it again")
    return upgraded_contents(contents, int(heading[1]))
