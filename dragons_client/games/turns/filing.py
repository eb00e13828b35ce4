"""How a turn game's entries become lines of the frame's log: their dates, and their topics."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from PySide6.QtCore import QCoreApplication

from dragons_client.games.interface import LogLine, Topic
from dragons_client.games.turns.entry import Entry, Weight

Follow = Callable[[Any], object]
"""Goes where an entry's link leads."""


@dataclass(frozen=True)
class Filing:
    """News that is told as a turn begins belongs to the turn that was resolved."""

    label: Callable[[int], str]
    """A turn in a few letters, and ``date`` in full."""
    date: Callable[[int], str]
    prize_title: str
    prize_icon: str
    routine_icon: str
    battle: type
    """The kind of link that makes a line a battle's."""

    def title(self, turn: int) -> str:
        return self.date(turn - 1) if turn > 1 else QCoreApplication.translate("Topics", "The beginning")

    def news(self, told: Entry, turn: int, follow: Follow) -> LogLine:
        return self._line(told, self.label(max(1, turn - 1)), follow, turn)

    def notice(self, told: Entry, turn: int, follow: Follow) -> LogLine:
        """Told at once, while the turn is planned."""
        return self._line(told, self.label(turn), follow, None)

    def _line(self, told: Entry, when: str, follow: Follow, turn: int | None) -> LogLine:
        topics = [self._topic(told.weight)]
        if isinstance(told.link, self.battle):
            topics.append(Topic(len(Weight) + 1, QCoreApplication.translate("Topics", "Battles"), "sword"))
        way = None if told.link is None else partial(follow, told.link)
        return LogLine(told.icon, when, told.spans, way, turn, tuple(topics), told.pattern, told.fleeting)

    def _topic(self, weight: Weight) -> Topic:
        title, icon = {
            Weight.LOSS: (QCoreApplication.translate("Topics", "Losses"), "skull"),
            Weight.DANGER: (QCoreApplication.translate("Topics", "Dangers"), "warn"),
            Weight.ELIMINATION: (QCoreApplication.translate("Topics", "Out of the game"), "skull"),
            Weight.PRIZE: (self.prize_title, self.prize_icon),
            Weight.GAIN: (QCoreApplication.translate("Topics", "Gains"), "crown"),
            Weight.NEWS: (QCoreApplication.translate("Topics", "Other news"), "star"),
            Weight.ROUTINE: (QCoreApplication.translate("Topics", "Routine"), self.routine_icon),
        }[weight]
        return Topic(weight, title, icon)
