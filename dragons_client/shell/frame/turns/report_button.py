"""The button beside the log that opens the turn's report, and counts the news that is out of sight."""

from PySide6.QtCore import QEvent, QObject, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from dragons_client.shell.frame.log import Log, LogView
from dragons_client.theme import art, fonts, palette
from dragons_client.theme.widgets import Button
from dragons_client.theme.wording import plural, set_tooltip


class ReportButton(Button):
    def __init__(self, log: Log, view: LogView) -> None:
        super().__init__(name="report")
        self.unseen = 0
        self._log, self._view = log, view
        self._unread_turn: int | None = None
        self._turn = 0
        self.setProperty("iconOnly", True)
        self.setFixedWidth(40)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        log.modelReset.connect(self._count)
        view.viewport().installEventFilter(self)
        self._count()

    def begin_turn(self, turn: int) -> None:
        if turn != self._turn:
            self._turn = self._unread_turn = turn
            self._count()

    def mark_read(self) -> None:
        self._unread_turn = None
        self._count()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._count()
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        painter = QPainter(self)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        middle = self.height() / 2
        art.paint_icon(painter, "book", QRectF(8, middle - (22 if self.unseen else 12), 24, 24))
        if self.unseen:
            badge = QRectF(4, middle + 2, 32, 18)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(palette.gilding(badge.top(), badge.bottom()))
            painter.drawRoundedRect(badge, 9, 9)
            painter.setPen(palette.INK)
            painter.setFont(fonts.font(fonts.SMALL, fonts.BOLD))
            painter.drawText(badge, Qt.AlignmentFlag.AlignCenter, f"+{min(self.unseen, 99)}")

    def _count(self) -> None:
        below = self._log.lines[self._view.rows_in_sight() :]
        self.unseen = 0 if self._unread_turn is None else sum(line.turn == self._turn for line in below)
        more = plural(
            self.unseen,
            self.tr("The report has one more line (Ctrl+R)"),
            self.tr("The report has {n} more lines (Ctrl+R)"),
        )
        self.setAccessibleName(more if self.unseen else self.tr("The report (Ctrl+R)"))
        set_tooltip(self, self.accessibleName())
        self.update()
