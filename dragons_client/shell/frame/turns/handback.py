"""The summary for a player who returns to a seat that a caretaker has played."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtGui import QKeyEvent

from dragons_client.games.interface import LogLine, Span
from dragons_client.shell.frame.frame import Frame
from dragons_client.shell.frame.log import LINE_HEIGHT, Log, LogView, follow
from dragons_client.theme.widgets import Dialog
from dragons_client.theme.wording import plural
from shared.protocol.messages import Handback


class _Summary(Dialog):
    """F9 closes it too, and so does following a line."""

    def __init__(self, frame: Frame, text: str, lines: Sequence[LogLine]) -> None:
        title = QCoreApplication.translate("Handback", "Welcome back")
        super().__init__(frame, title, text, name="handback_dialog", width=min(1000, frame.width() - 40))
        quiet = QCoreApplication.translate("Handback", "Nothing of note happened meanwhile.")
        log = Log(self)
        log.add(list(lines) or [LogLine("moon", "", (Span(quiet),))])
        view = LogView(log, "handback_lines")
        view.setFixedHeight(min(len(lines) + 2, (frame.height() - 300) // LINE_HEIGHT) * LINE_HEIGHT)
        view.chosen.connect(self.finish)
        view.chosen.connect(follow)
        self.body.addWidget(view)
        self.add_button(QCoreApplication.translate("Dialog", "Close"), name="close_handback", primary=True)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_F9:
            self.finish()
        else:
            super().keyPressEvent(event)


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
    frame.log.add([LogLine("bot", frame.when(news.last_turn), (Span(played),))])
    _Summary(frame, f"{played} {advice}", lines).open()
