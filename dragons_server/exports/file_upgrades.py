"""The road from an older exported file to today's: one function a step, over plain data."""

from collections.abc import Callable
from typing import Any

from msgspec import msgpack

from shared.mistake import Mistake

STEPS: list[Callable[[dict[str, Any]], None]] = []
"""``STEPS[n]`` changes a ``GameCopy`` in place, from format ``n + 1`` to the next."""
FORMAT = len(STEPS) + 1


def upgraded_contents(contents: bytes, version: int) -> bytes:
    """Raises Mistake."""
    if version < 1:
        raise Mistake(f"there is no format {version} of exported games")
    if not (steps := STEPS[version - 1 :]):
        return contents
    try:
        copy = msgpack.decode(contents)
        for step in steps:
            step(copy)
        return msgpack.encode(copy)
    except Exception as error:
        raise Mistake(f"the file cannot be upgraded from format {version} ({error!r:.200})") from error
