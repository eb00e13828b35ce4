"""Text from other people, made safe for a terminal, a log or a line of chat."""

import re
import sys
from io import TextIOWrapper

_REORDERING = r"\u202a-\u202e\u2066-\u2069"
_OBEYED = re.compile(rf"[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028\u2029{_REORDERING}\ud800-\udfff]")


def escaped(text: str) -> str:
    """One line, with whatever a terminal would obey written as its Python escape."""
    return _OBEYED.sub(lambda found: ascii(found[0])[1:-1], text)


def escaped_lines(text: str, indent: str = "") -> str:
    """As ``escaped``, for a traceback. With an ``indent``, no later line can pass for a first."""
    return f"\n{indent}".join(map(escaped, text.split("\n")))


def print_in_utf8() -> None:
    """Into a pipe or a file, Python on Windows would write a code page that lacks most names' letters."""
    if sys.platform == "win32":
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, TextIOWrapper):
                stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def in_typed_order(text: str) -> str:
    """Less the controls that turn round whatever follows them. Right-to-left scripts need none."""
    return re.sub(f"[{_REORDERING}]", "", text)
