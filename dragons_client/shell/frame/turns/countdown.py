"""The ring that burns down as a turn runs out. It only shows the time: the server ends the turn."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QRadialGradient

from dragons_client.games.game_time import clock_reading
from dragons_client.net.transport import Clock
from dragons_client.theme import art, fonts, palette
from dragons_client.theme.widgets.dialog import Undimmed
from dragons_client.theme.wording import plural, set_tooltip

SIDE = 96
URGENT_SECONDS = 10

_SEGMENTS = 12
_RING = 36.5
_TICK_MS = 100


class Countdown(Undimmed):
    ran_low = Signal(int)
    """The whole seconds left, once for each while time is short."""

    def __init__(self, clock: Clock) -> None:
        super().__init__()
        self.setObjectName("countdown")
        self.setFixedSize(SIDE, SIDE)
        self._clock = clock
        self._deadline: float | None = None
        self._whole = 1.0
        self._second = 0
        self._rest = ("hourglass", "")
        self._ticker = QTimer(self, interval=_TICK_MS)
        self._ticker.timeout.connect(self._tick)

    @property
    def seconds_left(self) -> float | None:
        return None if self._deadline is None else max(0.0, self._deadline - self._clock.now())

    @property
    def _is_urgent(self) -> bool:
        left = self.seconds_left
        return left is not None and left <= min(URGENT_SECONDS, self._whole / 2)

    def run(self, seconds_left: float, whole: float) -> None:
        self._deadline = self._clock.now() + seconds_left
        self._whole = max(whole, seconds_left, 1.0)
        set_tooltip(self, self.tr("Time left to plan. At zero your orders are sent as they stand."))
        self._ticker.start()
        self._tick()

    def rest(self, icon: str, word: str, tip: str) -> None:
        """Shows why no time is running."""
        self._deadline, self._rest = None, (icon, word)
        self._ticker.stop()
        self.setAccessibleName(word)
        set_tooltip(self, tip)
        self.update()

    def reading(self) -> tuple[str, str]:
        """The figure, and its unit."""
        seconds = math.ceil(self.seconds_left or 0)
        if seconds < 100:
            return str(seconds), plural(seconds, self.tr("second"), self.tr("seconds"))
        if seconds < 600:
            return clock_reading(seconds), self.tr("minutes")
        if seconds < 2 * 3600:
            return str(seconds // 60), self.tr("minutes")
        if seconds < 48 * 3600:
            return str(seconds // 3600), self.tr("hours")
        return str(seconds // 86400), self.tr("days")

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(SIDE / 2, SIDE / 2)
        left = self.seconds_left
        urgent = self._is_urgent
        painter.setBrush(palette.WELL)
        painter.setPen(QPen(palette.gilding(-46, 46), 3))
        painter.drawEllipse(QPointF(), 45.5, 45.5)
        painter.setBrush(palette.mix(palette.PANEL_TOP, palette.BANNER, 0.6 if urgent else 0))
        painter.setPen(QPen(palette.GOLD_DARK, 1))
        painter.drawEllipse(QPointF(), 31.5, 31.5)
        self._paint_ring(painter, 0 if left is None else left / self._whole, urgent)
        if left is None:
            icon, unit = self._rest
            art.paint_icon(painter, icon, QRectF(-14, -24, 28, 28))
        else:
            figure, unit = self.reading()
            painter.setFont(fonts.font(fonts.COUNTDOWN if len(figure) < 3 else 26, fonts.BOLD))
            painter.setPen(palette.IVORY)
            painter.drawText(QRectF(-40, -32, 80, 48), Qt.AlignmentFlag.AlignCenter, figure)
        painter.setFont(fonts.font(fonts.SMALL))
        painter.setPen(palette.TEXT if urgent else palette.DIM)
        painter.drawText(QRectF(-40, 4, 80, 20), Qt.AlignmentFlag.AlignCenter, unit)

    def _paint_ring(self, painter: QPainter, share: float, urgent: bool) -> None:
        ring, step = QRectF(-_RING, -_RING, 2 * _RING, 2 * _RING), 360 / _SEGMENTS
        for segment in range(_SEGMENTS):
            flame = palette.mix(palette.FIRE, palette.GOLD_LIGHT, segment / _SEGMENTS)
            lit = min(1.0, share * _SEGMENTS - segment)
            for colour, part in ((QColor("#33211A"), 1.0), (palette.WARNING if urgent else flame, lit)):
                if part > 0:
                    painter.setPen(QPen(colour, 7, c=Qt.PenCapStyle.FlatCap))
                    painter.drawArc(ring, round((88.5 - segment * step) * 16), round(-(step - 3) * part * 16))
        if share > 0:
            tip = QPointF(math.sin(share * math.tau), -math.cos(share * math.tau)) * _RING
            spark = QRadialGradient(tip, 10)
            spark.setColorAt(0.35, palette.IVORY)
            spark.setColorAt(0.5, palette.faded(palette.FIRE, 0.6))
            spark.setColorAt(1, palette.faded(palette.FIRE, 0))
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(spark)
            painter.drawEllipse(tip, 10, 10)

    def _tick(self) -> None:
        self.setAccessibleName(" ".join(self.reading()))
        if not self.window().isMinimized():
            self.update()
        before, self._second = self._second, math.ceil(self.seconds_left or 0)
        if self._second != before and self._is_urgent:
            self.ran_low.emit(self._second)
