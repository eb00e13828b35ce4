"""Text from other people, made safe for a terminal, a log or a line of chat."""

import re

_REORDERING = r"\u202a-\u202e\u2066-\u2069"
_OBEYED = re.compile(rf"[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028\u2029{_REORDERING}\ud800-\udfff]")


def escaped(text: str) -> str:
    """One line, with whatever a terminal would obey written as its Python escape."""
    return _OBEYED.sub(lambda found: ascii(found[0])[1:-1], text)


def escaped_lines(text: str, indent: str = "") -> str:
    """As ``escaped``, for a traceback. With an ``indent``, no later line can pass for a first."""
    return f"\n{indent}".join(map(escaped, text.split("\n")))


def in_typed_order(text: str) -> str:
    """Less the controls that turn round whatever follows them. Right-to-left scripts need none."""
    return re.sub(f"[{_REORDERING}]", "", text)
