"""Small pictures that are painted once and then stamped onto a map."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from dragons_client.theme import palette
from dragons_client.theme.heraldry import Arms, paint_banner, paint_shield

WAVE_BEATS = 10


def stamp(painter: QPainter, image: QImage, middle: QPointF) -> None:
    """Draws on whole device pixels, which keeps the image sharp."""
    ratio = image.devicePixelRatio()
    corner = middle * ratio - QPointF(image.width(), image.height()) / 2
    painter.drawImage(QPointF(corner.toPoint()) / ratio, image)


@lru_cache(maxsize=700)
def banner(arms: Arms, height: int, beat: int, ratio: float) -> QImage:
    """The pole's foot is in the image's middle."""
    with blank(height * 2.2, height * 2.2, ratio) as (image, painter):
        paint_banner(painter, QPointF(0, 0), height, arms, beat / WAVE_BEATS)
    return image


@lru_cache(maxsize=128)
def shield(arms: Arms, side: int, ratio: float) -> QImage:
    with blank(side, side, ratio) as (image, painter):
        paint_shield(painter, QRectF(-side / 2, -side / 2, side, side), arms, palette.TEXT)
    return image


@contextmanager
def blank(width: float, height: float, ratio: float) -> Iterator[tuple[QImage, QPainter]]:
    """A clear image, and a painter with its origin in the middle."""
    image = QImage(
        math.ceil(width * ratio), math.ceil(height * ratio), QImage.Format.Format_ARGB32_Premultiplied
    )
    image.setDevicePixelRatio(ratio)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(image.width() / ratio / 2, image.height() / ratio / 2)
        yield image, painter
