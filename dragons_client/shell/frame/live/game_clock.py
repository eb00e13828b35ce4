"""How long a live game has run, by the server's ticks."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from dragons_client.games.game_time import game_time
from dragons_client.theme import fonts, palette
from dragons_client.theme.widgets import paint_panel
from dragons_client.theme.wording import set_tooltip


class GameClock(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("game_clock")
        self.setFixedSize(78, 38)
        self.setAccessibleName(self.tr("How long the game has run"))
        set_tooltip(self, self.accessibleName())
        self.reading = game_time(1, 0)
        self._tick, self._tick_seconds, self._beyond = 0, 0.0, 0
        self._running = False
        self._second = QTimer(self, interval=1000)
        self._second.timeout.connect(self._count_on)

    def show_tick(self, tick: int, tick_seconds: float) -> None:
        if tick != self._tick:
            self._tick, self._tick_seconds, self._beyond = tick, tick_seconds, 0
            self._second.start()
            self._read()

    def show_running(self, running: bool) -> None:
        self._running = running
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        paint_panel(painter, self.rect())
        painter.setFont(fonts.font(fonts.HEADING, fonts.BOLD))
        painter.setPen(palette.IVORY if self._running else palette.DIM)
        painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, self.reading)

    def _count_on(self) -> None:
        """Between slow ticks it counts seconds, but never as far as the next tick."""
        if self._running and self._beyond + 1 < self._tick_seconds:
            self._beyond += 1
            self._read()

    def _read(self) -> None:
        self.reading = game_time(self._tick, self._tick_seconds, self._beyond)
        if self.reading != self.accessibleDescription():
            self.setAccessibleDescription(self.reading)
            self.update()
