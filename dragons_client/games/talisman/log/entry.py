"""One worded piece of news, and how a translated sentence becomes its coloured spans."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum, auto

from dragons_client.games.interface import Span, Tone
from dragons_client.games.sentences import spans_of
from dragons_client.games.talisman.screen import Wizard
from shared.games.talisman.events import Battle
from shared.games.talisman.view import View
from shared.grid.geometry import Area

Link = Area | Battle | str | None
"""Where a click leads: a place on the map, a report, or the key of a tab or a scenario's card."""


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
    fleeting: bool = False

    @property
    def text(self) -> str:
        return "".join(span.text for span in self.spans)


def entry(weight: Weight, icon: str, link: Link, sentence: str, **values: str | int | Span) -> Entry:
    return Entry(weight, icon, spans_of(sentence, _STRESS[weight], values), link, sentence)
