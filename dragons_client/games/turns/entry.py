"""One worded piece of news, and how a translated sentence becomes its coloured spans."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from enum import IntEnum, auto
from typing import Any, TypeVar

import msgspec
from PySide6.QtCore import QCoreApplication

from dragons_client.games.interface import LogLine, Span, Tone, Topic
from dragons_client.games.sentences import spans_of
from shared.games.declaration import Dropped

Event = TypeVar("Event")


class Weight(IntEnum):
    """Only a few lines are in sight, so a turn's news is told in this order."""

    LOSS = auto()
    DANGER = auto()
    PRIZE = auto()
    """What this game is a hunt for."""
    GAIN = auto()
    NEWS = auto()
    ROUTINE = auto()


_STRESS = {
    Weight.LOSS: Tone.WARNING,
    Weight.DANGER: Tone.WARNING,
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


@dataclass(frozen=True)
class Filing:
    """What differs between games in the topics that news is filed under."""

    prize_title: str
    prize_icon: str
    routine_icon: str
    battle: type
    """The kind of link that makes a line a battle's."""

    def line(self, told: Entry, when: str, follow: Callable[[], object] | None, turn: int | None) -> LogLine:
        topics = [self._topic(told.weight)]
        if isinstance(told.link, self.battle):
            topics.append(Topic(len(Weight) + 1, QCoreApplication.translate("Topics", "Battles"), "sword"))
        return LogLine(told.icon, when, told.spans, follow, turn, tuple(topics), told.pattern, told.fleeting)

    def _topic(self, weight: Weight) -> Topic:
        title, icon = {
            Weight.LOSS: (QCoreApplication.translate("Topics", "Losses"), "skull"),
            Weight.DANGER: (QCoreApplication.translate("Topics", "Dangers"), "warn"),
            Weight.PRIZE: (self.prize_title, self.prize_icon),
            Weight.GAIN: (QCoreApplication.translate("Topics", "Gains"), "crown"),
            Weight.NEWS: (QCoreApplication.translate("Topics", "Other news"), "star"),
            Weight.ROUTINE: (QCoreApplication.translate("Topics", "Routine"), self.routine_icon),
        }[weight]
        return Topic(weight, title, icon)
