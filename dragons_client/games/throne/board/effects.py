"""Passing sights on the board. They are only for the eye, and the clock stops when the last has ended."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QObject, QPointF, QRect, QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QImage, QPainter, QPen, QRadialGradient
from PySide6.QtWidgets import QWidget

from dragons_client.mapview.stamps import stamp
from dragons_client.theme import art, palette
from dragons_client.theme.comfort import reduced_motion
from dragons_client.theme.palette import faded, round_pen

SLIDE_SECONDS = 0.2
_FRAME_MS = 20
_MOST_AT_ONCE = 80


@dataclass(frozen=True)
class _Effect:
    begins: float
    seconds: float
    reach: QRect
    paint: Callable[[QPainter, float], None]
    rises: bool


class Effects(QObject):
    """A ``box`` is a square on the widget, and ``after`` the seconds until the effect begins."""

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self._widget = widget
        self._playing: list[_Effect] = []
        self._frames = QTimer(self, interval=_FRAME_MS)
        self._frames.timeout.connect(self._advance)

    @property
    def is_playing(self) -> bool:
        return self._frames.isActive()

    def clear(self) -> None:
        for effect in self._playing:
            self._widget.update(effect.reach)
        self._playing = []

    def draw(self, painter: QPainter) -> None:
        self._draw(painter, rising=False)

    def draw_rising(self, painter: QPainter) -> None:
        self._draw(painter, rising=True)

    def slide(self, army: QImage, start: QPointF, end: QPointF, box: QRectF, before: QImage) -> None:
        """The square entered keeps its look of ``before`` until the army is there."""

        def paint(painter: QPainter, progress: float) -> None:
            painter.setOpacity(1 - progress**4)
            painter.drawImage(box, before)
            painter.setOpacity(1)
            hop = QPointF(0, -math.sin(progress * math.pi) * box.height() * 0.16)
            stamp(painter, army, start + (end - start) * (1 - (1 - progress) ** 2) + hop)

        self._add(0, SLIDE_SECONDS, box, 1.1, paint)

    def clash(self, box: QRectF, after: float) -> None:
        def paint(painter: QPainter, progress: float) -> None:
            side = box.width()
            painter.translate(box.center())
            painter.setOpacity(min(1.0, 2.5 * (1 - progress)))
            flash = QRadialGradient(QPointF(), side * (0.5 + 0.4 * progress))
            for at, colour in (
                (0, palette.IVORY),
                (0.45, faded(palette.FIRE, 0.9)),
                (1, faded(palette.SELECTION, 0)),
            ):
                flash.setColorAt(at, colour)
            painter.fillRect(QRectF(-side, -side, side * 2, side * 2), flash)
            painter.setPen(round_pen(palette.IVORY, 2))
            for spark in range(10):
                way = QPointF(math.cos(spark * 2.4), math.sin(spark * 2.4)) * side
                painter.drawLine(way * (0.25 + progress * 0.55), way * (0.42 + progress * 0.45))
            painter.rotate(math.sin(progress * 22) * 14 * (1 - progress))
            swords = QRectF(-side * 0.36, -side * 0.36, side * 0.72, side * 0.72)
            art.paint_icon(painter, "sword", swords, palette.INK)

        self._add(after, 0.6, box, 0.6, paint)

    def ripple(self, box: QRectF, colour: QColor, squares: float, after: float = 0) -> None:
        def paint(painter: QPainter, progress: float) -> None:
            radius = box.width() * (0.4 + squares * (1 - (1 - progress) ** 2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            for ink, width in ((palette.IVORY, 7), (colour, 4)):
                painter.setPen(QPen(faded(ink, 1 - progress), width))
                painter.drawEllipse(box.center(), radius, radius)

        self._add(after, 0.7, box, squares + 0.2, paint)

    def rise(self, box: QRectF, picture: QImage, after: float = 0) -> None:
        def paint(painter: QPainter, progress: float) -> None:
            painter.setOpacity(min(1.0, 3 * (1 - progress)))
            stamp(painter, picture, box.center() - QPointF(0, box.height() * (0.2 + progress * 0.55)))

        width = picture.deviceIndependentSize().width()
        self._add(after, 1.2, box, max(0.5 + 18 / box.width(), width / box.width() / 2), paint, rises=True)

    def fade(self, box: QRectF, before: QImage, after: float) -> None:
        """Holds an old look of a square, and then lets it go."""

        def paint(painter: QPainter, progress: float) -> None:
            painter.setOpacity(min(1.0, (1 - progress) * (after + 0.5) / 0.5))
            painter.drawImage(box, before)

        self._add(0, after + 0.5, box, 0, paint)

    def _draw(self, painter: QPainter, *, rising: bool) -> None:
        now = time.monotonic()
        for effect in self._playing:
            if effect.rises == rising and 0 <= (progress := (now - effect.begins) / effect.seconds) < 1:
                painter.save()
                effect.paint(painter, progress)
                painter.restore()

    def _add(
        self,
        after: float,
        seconds: float,
        box: QRectF,
        squares: float,
        paint: Callable[[QPainter, float], None],
        *,
        rises: bool = False,
    ) -> None:
        if reduced_motion() or len(self._playing) >= _MOST_AT_ONCE:
            return
        margin = box.width() * squares + 1
        reach = box.adjusted(-margin, -margin, margin, margin).toAlignedRect()
        self._playing.append(_Effect(time.monotonic() + after, seconds, reach, paint, rises))
        if not self.is_playing:
            self._frames.start()

    def _advance(self) -> None:
        now = time.monotonic()
        for effect in self._playing:
            if effect.begins <= now:
                self._widget.update(effect.reach)
        self._playing = [each for each in self._playing if now < each.begins + each.seconds]
        if not self._playing:
            self._frames.stop()
