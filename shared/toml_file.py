"""Reads the TOML files that people edit, and words their mistakes."""

import codecs
import re
import tomllib
from collections.abc import Collection
from difflib import get_close_matches
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from shared.mistake import Mistake
from shared.protocol.limits import DEEPEST_NESTING

T = TypeVar("T")

LARGEST_TOML = 1024 * 1024
FORMAT = 1
"""Of settings, rule and map files. One with no ``format`` key is of the first, in every version."""

# What the text at a fault says of its cause. The text itself is never repeated, as it may be a password.
_HINTS = (
    (r"```", "remove this line, which came with copying"),
    (r"[^=]*=\s*[“”„‘’«]", 'use straight quotes, as in "text"'),
    (r'[^=]*=\s*"[^"]*\\', "put text that has a backslash in single quotes, as in 'C:\\games'"),
    (r"[^=]*=\s*(?i:true|false|yes|no|on|off)\s*(#|$)", "write true or false, in small letters"),
    (r"[^=]*=\s*[-−–]?\d[\d\s,.%]*(#|$)", "write a whole number in plain digits, as in 1500 or -5"),
    (r"[^=]*=\s*\w", 'put text in quotes, as in "text"'),
    (r"\s*[\w.]+\s*:", "write = between a key and its value"),
    (r"\s*(//|;)", "begin a comment with #"),
)
_TYPE_HINTS = (
    (r"Expected `(int|bool)[^`]*`, got `str`", "write it without quotes"),
    (r"Expected `str[^`]*`, got `(int|float|bool)`", "put it in quotes"),
    (r"Expected `int[^`]*`, got `float`", "write a whole number"),
)


def read_toml(path: Path) -> dict[str, Any]:
    """Less its ``format``. Raises Mistake, naming the file."""
    try:
        with path.open("rb") as file:
            raw = file.read(LARGEST_TOML + 1)
    except OSError as error:
        raise Mistake(f"{path}: {error.strerror}") from None
    if len(raw) > LARGEST_TOML:
        raise Mistake(f"{path}: it is larger than {LARGEST_TOML >> 20} MiB; is it the right file?")
    encoding = "utf-16" if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8-sig"
    try:
        text = _plainly_spaced(raw.decode(encoding))
    except UnicodeDecodeError:
        raise Mistake(f"{path}: this is not UTF-8 or UTF-16 text; save it as UTF-8") from None
    try:
        data = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise Mistake(f"{path}: this is not valid TOML: {error}{_hint(text, str(error))}") from None
    _check_keys(data, path, 0)
    _check_format(data.pop("format", 1), path)
    return data


def _check_format(number: object, path: Path) -> None:
    if type(number) is not int or number < 1:
        raise Mistake(f"{path}: format: expected {FORMAT}, not {number!r:.40}")
    if number > FORMAT:
        raise Mistake(f"{path}: it is for a newer version (format {number}; this one reads up to {FORMAT})")


def _check_keys(data: object, path: Path, depth: int) -> None:
    """So that any key or value can be named in one line."""
    if depth > DEEPEST_NESTING:
        raise Mistake(f"{path}: it is nested more than {DEEPEST_NESTING} levels deep")
    if isinstance(data, dict):
        for key in data:
            if not key.isprintable():
                raise Mistake(f"{path}: the key {key!r:.60} holds an invisible character")
    if isinstance(data, dict | list):
        for part in data.values() if isinstance(data, dict) else data:
            _check_keys(part, path, depth + 1)


def _plainly_spaced(text: str) -> str:
    """Web pages and chats hand out no-break spaces. Those in quotes are meant, and stay."""
    quoted = (
        r'''#.*|"""(?:\\[\s\S]|[^\\])*?(?:"""|\Z)|\'{3}[\s\S]*?(?:\'{3}|\Z)|"(?:\\.|[^"\\\n])*"?|'[^'\n]*'?'''
    )
    spaces = "[\u00a0\u2000-\u200b\u202f\u3000\ufeff]"
    return re.sub(f"({quoted})|{spaces}", lambda found: found[1] or " ", re.sub(r"\r\n?", "\n", text))


def _hint(text: str, error: str) -> str:
    if error.startswith("Cannot"):
        return "; give each key and each [table] only once"
    place = re.search(r"at line (\d+)", error)
    line = text.split("\n")[int(place[1]) - 1 if place else -1][:200]
    return next((f"; {hint}" for pattern, hint in _HINTS if re.match(pattern, line)), "")


def converted(data: dict[str, Any], kind: type[T], path: Path | str) -> T:
    """``data`` as a ``kind``. Raises Mistake, naming the file, the key and what was expected."""
    try:
        return msgspec.convert(data, kind)
    except msgspec.ValidationError as error:
        place, problem = explained(error)
        raise Mistake(f"{path}: {place.lstrip('.') + ': ' if place else ''}{problem}") from None


def explained(error: msgspec.ValidationError) -> tuple[str, str]:
    """Where, as in ``.start.gold``, and what is wrong there, with any cure."""
    problem, _, place = str(error).partition(" - at ")
    hint = next((f"; {hint}" for pattern, hint in _TYPE_HINTS if re.match(pattern, problem)), "")
    return re.sub(r"[`$]", "", place), problem + hint


def unknown_key(key: str, known: Collection[str]) -> str:
    near = get_close_matches(key.lower(), known, n=1)
    return "there is no such key; " + (f"did you mean {near[0]}?" if near else "expected " + ", ".join(known))
