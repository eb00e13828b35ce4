"""One worded piece of news, and how a translated sentence becomes its coloured spans."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum, auto
from string import Formatter

from dragons_client.games.interface import Span, Tone
from dragons_client.games.talisman.screen import Wizard
from dragons_client.theme.wording import number
from shared.games.talisman.events import Battle
from shared.games.talisman.view import View
from shared.grid.geometry import Area

Link = Area | Battle | str | None
"""Where a click leads: a place on the map, a report, or the key of a tab."""


class Weight(IntEnum):
    """Only a few lines are in sight, so a month's news is told in this order."""

    LOSS = auto()
    DANGER = auto()
    TALISMAN = auto()
    GAIN = auto()
    NEWS = auto()
    ROUTINE = auto()


_STRESS = {
    Weight.LOSS: Tone.WARNING,
    Weight.DANGER: Tone.WARNING,
    Weight.TALISMAN: Tone.MAGIC,
    Weight.GAIN: Tone.GOOD,
    Weight.NEWS: Tone.MAGIC,
    Weight.ROUTINE: Tone.NAME,
}


@dataclass(frozen=True)
class Reader:
    """Whom the news is told to."""

    view: View
    wizards: Sequence[Wizard]

    def name(self, seat: int) -> str:
        return self.wizards[seat].name


@dataclass(frozen=True)
class Entry:
    weight: Weight
    icon: str
    spans: tuple[Span, ...]
    link: Link
    pattern: str = ""
    """The sentence before its values went in."""

    @property
    def text(self) -> str:
        return "".join(span.text for span in self.spans)


def entry(weight: Weight, icon: str, link: Link, sentence: str, **values: str | int | Span) -> Entry:
    """Words between asterisks are stressed, and a value that is text is a name.

    The sentence is cut up before any value goes in, so no name can stress or fill in anything.
    """
    spans: list[Span] = []
    for index, stretch in enumerate(sentence.split("*")):
        tone = _STRESS[weight] if index % 2 else Tone.PLAIN
        for words, field, _, _ in Formatter().parse(stretch):
            if words:
                spans.append(Span(words, tone))
            if field:
                spans.append(_filled(values[field], tone))
    return Entry(weight, icon, tuple(spans), link, sentence)


def _filled(value: str | int | Span, tone: Tone) -> Span:
    if isinstance(value, Span):
        return value
    if isinstance(value, int):
        return Span(number(value), tone)
    return Span(value, Tone.NAME if tone is Tone.PLAIN else tone)
