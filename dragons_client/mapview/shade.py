"""The soft shadow along the inside of the map's frame."""

from functools import lru_cache

from PySide6.QtCore import QLineF, QRect, QSize, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPixmap

_DEPTH = 46


def shade_edges(painter: QPainter, width: int, height: int, ratio: float) -> None:
    for box, strip in _strips(width, height, ratio):
        painter.drawPixmap(box.topLeft(), strip)


@lru_cache(maxsize=2)
def _strips(width: int, height: int, ratio: float) -> list[tuple[QRect, QPixmap]]:
    depth, strips = max(1, min(_DEPTH, height // 8)), []
    for box, inward in (
        (QRect(0, 0, width, depth), QLineF(0, 0, 0, depth)),
        (QRect(0, height - depth, width, depth), QLineF(0, depth, 0, 0)),
        (QRect(0, 0, depth, height), QLineF(0, 0, depth, 0)),
        (QRect(width - depth, 0, depth, height), QLineF(depth, 0, 0, 0)),
    ):
        shade = QLinearGradient(inward.p1(), inward.p2())
        for stop, opacity in ((0, 80), (0.4, 26), (1, 0)):
            shade.setColorAt(stop, QColor(50, 24, 6, opacity))
        strip = QPixmap(QSize(box.width(), box.height()) * ratio)
        strip.setDevicePixelRatio(ratio)
        strip.fill(Qt.GlobalColor.transparent)
        with QPainter(strip) as painter:
            painter.fillRect(strip.rect(), shade)
        strips.append((box, strip))
    return strips
