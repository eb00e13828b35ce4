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

T = TypeVar("T")


def read_toml(path: Path) -> dict[str, Any]:
    """Raises Mistake, naming the file."""
    try:
        raw = path.read_bytes()
    except OSError as error:
        raise Mistake(f"{path}: {error.strerror}") from None
    encoding = "utf-16" if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8-sig"
    try:
        return tomllib.loads(raw.decode(encoding))
    except UnicodeDecodeError:
        raise Mistake(f"{path}: this is not UTF-8 or UTF-16 text; save it as UTF-8") from None
    except (ValueError, RecursionError) as error:
        raise Mistake(f"{path}: this is not valid TOML: {error}") from None


def converted(data: dict[str, Any], kind: type[T], path: Path) -> T:
    """``data`` as a ``kind``. Raises Mistake, naming the file, the key and what was expected."""
    try:
        return msgspec.convert(data, kind)
    except msgspec.ValidationError as error:
        problem, _, place = str(error).partition(" - at ")
        key = re.sub(r"[`$]", "", place).lstrip(".")
        raise Mistake(f"{path}: {key + ': ' if key else ''}{problem}") from None


def unknown_key(key: str, known: Collection[str]) -> str:
    near = get_close_matches(key.lower(), known, n=1)
    return "there is no such key; " + (f"did you mean {near[0]}?" if near else "expected " + ", ".join(known))
