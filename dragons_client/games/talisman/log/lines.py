"""Talisman's news as lines of the frame's log, with the topics and titles that it is filed under."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication

from dragons_client.games.interface import LogLine
from dragons_client.games.talisman.vocabulary import month_name, year
from dragons_client.games.turns.entry import Entry, Filing
from shared.games.talisman.events import Battle


def log_line(told: Entry, dated: int, follow: Callable[[], object] | None, turn: int | None) -> LogLine:
    filing = Filing(QCoreApplication.translate("Topics", "The Talisman"), "gem", "wing", Battle)
    return filing.line(told, month_name(dated, short=True), follow, turn)


def news_title(turn: int) -> str:
    """News belongs to the month that was resolved."""
    if turn <= 1:
        return QCoreApplication.translate("Topics", "The beginning")
    date = QCoreApplication.translate("Topics", "{month} {year}")
    return date.format(month=month_name(turn - 1), year=year(turn - 1))
