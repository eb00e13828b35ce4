"""Marks text for translation in code that may not import Qt."""

import re

_FILLED = re.compile(r"(?<=“)[^”]{0,200}(?=”)|[0-9]+")


def QT_TRANSLATE_NOOP(context: str, text: str) -> str:
    """Returns ``text``. Qt's extractor looks for this name; the client translates it under ``context``."""
    return text


def unfilled(text: str) -> tuple[str, list[str]]:
    """The template that ``text`` was made from, and what filled its blanks.

    So a sentence can cross the wire in English and still be translated, if its blanks count up from ``{0}``,
    each is a number or stands in “quotes”, and it has no other number or quotation.
    """
    first, *rest = (part.replace("{", "{{").replace("}", "}}") for part in _FILLED.split(text))
    return first + "".join(f"{{{number}}}{part}" for number, part in enumerate(rest)), _FILLED.findall(text)
