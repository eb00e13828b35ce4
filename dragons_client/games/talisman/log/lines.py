"""Talisman's news as lines of the frame's log, with the topics and titles that it is filed under."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication

from dragons_client.games.interface import LogLine, Topic
from dragons_client.games.talisman.log.entry import Entry, Weight
from dragons_client.games.talisman.vocabulary import month_name, year
from shared.games.talisman.events import Battle


def log_line(told: Entry, dated: int, follow: Callable[[], object] | None, turn: int | None) -> LogLine:
    topics = [_topic(told.weight)]
    if isinstance(told.link, Battle):
        topics.append(Topic(len(Weight) + 1, QCoreApplication.translate("Topics", "Battles"), "sword"))
    when = month_name(dated, short=True)
    return LogLine(told.icon, when, told.spans, follow, turn, tuple(topics), told.pattern, told.fleeting)


def news_title(turn: int) -> str:
    """News belongs to the month that was resolved."""
    if turn <= 1:
        return QCoreApplication.translate("Topics", "The beginning")
    date = QCoreApplication.translate("Topics", "{month} {year}")
    return date.format(month=month_name(turn - 1), year=year(turn - 1))


def _topic(weight: Weight) -> Topic:
    title, icon = {
        Weight.LOSS: (QCoreApplication.translate("Topics", "Losses"), "skull"),
        Weight.DANGER: (QCoreApplication.translate("Topics", "Dangers"), "warn"),
        Weight.TALISMAN: (QCoreApplication.translate("Topics", "The Talisman"), "gem"),
        Weight.GAIN: (QCoreApplication.translate("Topics", "Gains"), "crown"),
        Weight.NEWS: (QCoreApplication.translate("Topics", "Other news"), "star"),
        Weight.ROUTINE: (QCoreApplication.translate("Topics", "Routine"), "wing"),
    }[weight]
    return Topic(weight, title, icon)
