"""Blits what is laid over the sky. A stamp is painted once, and kept for as long as it looks the same."""

from collections.abc import Callable
from functools import cache, lru_cache
from math import ceil
from typing import ClassVar, Protocol

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPixmap

from dragons_client.theme.comfort import extra_pixels

_PLAIN_SIZE = (940, 750)
_MOST_ZOOM = 1.3


class Stamp(Protocol):
    """Two that are equal look the same."""

    KEPT: ClassVar[int]
    """How many of its kind are kept."""

    def __hash__(self) -> int: ...

    def size(self) -> QSizeF: ...

    def paint(self, painter: QPainter, box: QRectF) -> None: ...


def zoom_for(width: int, height: int) -> float:
    """In steps, so that resizing a window does not paint every stamp anew at every pixel."""
    return min(_MOST_ZOOM, max(0.7, round(20 * min(width / _PLAIN_SIZE[0], height / _PLAIN_SIZE[1])) / 20))


class Easel:
    """Its units are the pixels of the smallest window, and grow with a larger one."""

    def __init__(self, painter: QPainter, width: int, height: int, zoom: float | None = None) -> None:
        self.painter, self.zoom = painter, zoom or zoom_for(width, height)
        self.width, self.height = width / self.zoom, height / self.zoom
        self._ratio, self._type = painter.device().devicePixelRatioF(), extra_pixels()

    def put(
        self, stamp: Stamp, x: float, y: float, across: float = 0, down: float = 0, share: float = 1
    ) -> QRectF:
        """The point is ``across`` and ``down`` it, from 0 to 1. Only the left ``share`` is shown."""
        shelf = _shelf(type(stamp).__qualname__, stamp.KEPT)
        pixmap, width, height = shelf(stamp, self.zoom, self._ratio, self._type)
        x, y = x - across * width, y - down * height
        left, top = round(x * self.zoom), round(y * self.zoom)
        if share >= 1:
            self.painter.drawPixmap(left, top, pixmap)
        elif (shown := round(pixmap.width() * share)) > 0:
            self.painter.drawPixmap(left, top, pixmap, 0, 0, shown, pixmap.height())
        return QRectF(x, y, width, height)


def paint_picture(painter: QPainter, box: QRectF, picture: QPixmap) -> None:
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawPixmap(box, picture, QRectF(picture.rect()))


@cache
def _shelf(kind: str, most: int) -> Callable[[Stamp, float, float, int], tuple[QPixmap, float, float]]:
    """One for each kind, so that a run of changing words pushes out nothing else."""
    return lru_cache(maxsize=most)(_baked)


def _baked(stamp: Stamp, zoom: float, ratio: float, type_size: int) -> tuple[QPixmap, float, float]:
    box = QRectF(QPointF(), stamp.size())
    pixmap = QPixmap(ceil(box.width() * zoom * ratio), ceil(box.height() * zoom * ratio))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(zoom, zoom)
        stamp.paint(painter, box)
    return pixmap, box.width(), box.height()
