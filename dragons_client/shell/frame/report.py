"""Sets the log's lines out for reading: one turn's report, or whatever a search finds."""

from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QCoreApplication

from dragons_client.games.interface import LogLine, Span, Tone, Topic
from dragons_client.shell.frame.log import Heading
from dragons_client.theme.wording import number

_FEWEST_FOLDED = 3


@dataclass(frozen=True)
class Fold(LogLine):
    """Stands for the repeats of the line above it, whose ``pattern`` it has."""


def report(lines: Sequence[LogLine], unfolded: Collection[str]) -> list[LogLine]:
    """Topic by topic, the gravest first. Repeats are folded, unless their pattern is ``unfolded``."""
    topics: dict[Topic, dict[str, list[LogLine]]] = defaultdict(lambda: defaultdict(list))
    for line in lines:
        if line.topics:
            topics[line.topics[0]][line.pattern or line.text].append(line)
    rows: list[LogLine] = []
    for topic in sorted(topics):
        rows.append(_heading(topic.title))
        for pattern, alike in topics[topic].items():
            if len(alike) < _FEWEST_FOLDED or pattern in unfolded:
                rows += alike
            else:
                words = QCoreApplication.translate("Report", "Show {n} more like this")
                spans = (Span(words.format(n=number(len(alike) - 1)), Tone.NAME),)
                # Any ``follow`` makes it a line that can be chosen.
                rows += [alike[0], Fold("plus", "", spans, lambda: None, pattern=pattern)]
    return rows


def found(
    lines: Sequence[LogLine], search: str, topic: Topic | None, title: Callable[[int], str]
) -> list[LogLine]:
    """The lines of that topic that hold every word, in their text or their turn's title; under the titles."""
    words = search.casefold().split()
    rows: list[LogLine] = []
    above = ""
    for line in lines:
        date = "" if line.turn is None else title(line.turn)
        text = f"{line.text} {date}".casefold()
        if (topic is None or topic in line.topics) and all(word in text for word in words):
            if date and date != above:
                rows.append(_heading(above := date))
            rows.append(line)
    return rows


def _heading(title: str) -> Heading:
    return Heading("", "", (Span(title),))
