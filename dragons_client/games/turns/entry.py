"""One worded piece of news, and how a translated sentence becomes its coloured spans."""

from contextlib import suppress
from dataclasses import dataclass
from enum import IntEnum, auto
from typing import Any, TypeVar

import msgspec
from PySide6.QtCore import QCoreApplication

from dragons_client.games.interface import Span, Tone
from dragons_client.games.sentences import spans_of
from shared.games.rejections import Dropped

Event = TypeVar("Event")


class Weight(IntEnum):
    """Only a few lines are in sight, so a turn's news is told in this order."""

    LOSS = auto()
    DANGER = auto()
    ELIMINATION = auto()
    """Of another player."""
    PRIZE = auto()
    """What this game is a hunt for."""
    GAIN = auto()
    NEWS = auto()
    ROUTINE = auto()


_STRESS = {
    Weight.LOSS: Tone.WARNING,
    Weight.DANGER: Tone.WARNING,
    Weight.ELIMINATION: Tone.MAGIC,
    Weight.PRIZE: Tone.MAGIC,
    Weight.GAIN: Tone.GOOD,
    Weight.NEWS: Tone.MAGIC,
    Weight.ROUTINE: Tone.NAME,
}


@dataclass(frozen=True)
class Entry:
    weight: Weight
    icon: str
    spans: tuple[Span, ...]
    link: Any
    """Where a click leads, in the game's own terms, or None."""
    pattern: str = ""
    """The sentence before its values went in."""
    fleeting: bool = False

    @property
    def text(self) -> str:
        return "".join(span.text for span in self.spans)


def entry(weight: Weight, icon: str, link: object, sentence: str, **values: str | int | Span) -> Entry:
    return Entry(weight, icon, spans_of(sentence, _STRESS[weight], values), link, sentence)


def refused(sentence: str) -> Entry:
    return Entry(Weight.DANGER, "warn", (Span(sentence, Tone.WARNING),), None)


def dropped(order: Dropped) -> Entry:
    reason = QCoreApplication.translate("Orders", order.reason)
    if not order.subject:
        return refused(reason)
    words = QCoreApplication.translate("Log", "{subject}: {reason}")
    return entry(Weight.DANGER, "warn", None, words, subject=order.subject, reason=Span(reason, Tone.WARNING))


def known_events(data: msgspec.Raw, decoder: msgspec.json.Decoder[Event]) -> list[Event]:
    """Leaves out what this client cannot read, as a newer server may have more kinds."""
    known = []
    for raw in msgspec.json.decode(data, type=list[msgspec.Raw]):
        with suppress(msgspec.ValidationError):
            known.append(decoder.decode(raw))
    return known
