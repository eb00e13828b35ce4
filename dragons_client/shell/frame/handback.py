"""The summary for a player who returns to a seat that a caretaker has played."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QCoreApplication

from dragons_client.games.interface import LogLine, Span
from dragons_client.shell.frame.frame import Frame
from dragons_client.shell.frame.log import Log
from dragons_client.shell.frame.log_dialog import LogDialog
from dragons_client.theme.wording import plural
from shared.protocol.messages import Handback


def hand_back(frame: Frame, news: Handback, told: Mapping[int, Sequence[LogLine]]) -> None:
    """``told`` has the lines that the table gave as each turn began."""
    turns = range(news.last_turn, news.first_turn - 1, -1)
    lines = [line for turn in sorted(told, reverse=True) if turn - 1 in turns for line in told[turn]]
    played = plural(
        max(1, len(turns)),
        QCoreApplication.translate("Handback", "A caretaker played your seat for one turn."),
        QCoreApplication.translate("Handback", "A caretaker played your seat for {n} turns."),
    )
    advice = QCoreApplication.translate("Handback", "It is yours again: look over the orders that it left.")
    quiet = QCoreApplication.translate("Handback", "Nothing of note happened meanwhile.")
    log = Log(frame)
    log.add(lines or [LogLine("moon", "", (Span(quiet),))])
    title = QCoreApplication.translate("Handback", "Welcome back")
    dialog = LogDialog(frame, log, title, f"{played} {advice}", name="handback", rows=len(lines) + 2)
    log.setParent(dialog)
    frame.log.add([LogLine("bot", frame.when(news.last_turn), (Span(played),))])
    dialog.open()
