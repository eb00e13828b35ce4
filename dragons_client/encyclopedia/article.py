"""What a game gives the encyclopedia, and how it is searched. All of it is plain text."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

Picture = Callable[[QPainter, QRectF], None]


@dataclass(frozen=True)
class Entry:
    picture: Picture | str
    """A painting, or the name of an icon."""
    title: str
    text: str
    figures: str = ""


@dataclass(frozen=True)
class Article:
    key: str
    icon: str
    title: str
    picture: Picture
    text: str
    entries: Sequence[Entry]
    minor: bool = False
    """It is listed under the last article before it that is not."""


def search(articles: Sequence[Article], query: str) -> list[Article]:
    """Those that hold every word, a match in a title first. Each lists its matching entries first."""
    if not (words := query.casefold().split()):
        return list(articles)

    def holds(*texts: str) -> bool:
        whole = " ".join(texts).casefold()
        return all(word in whole for word in words)

    def remoteness(entry: Entry) -> tuple[bool, bool]:
        return not holds(entry.title), not holds(entry.title, entry.text, entry.figures)

    found = [
        replace(article, entries=sorted(article.entries, key=remoteness))
        for article in articles
        if holds(article.title, article.text, *(f"{e.title} {e.text} {e.figures}" for e in article.entries))
    ]
    return sorted(
        found, key=lambda each: (not holds(each.title), not any(holds(e.title) for e in each.entries))
    )
