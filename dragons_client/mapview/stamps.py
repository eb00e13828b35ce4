"""Small pictures that are painted once and then stamped onto a map."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QImage, QPainter

from dragons_client.theme import fonts, palette
from dragons_client.theme.heraldry import Arms, paint_banner, paint_shield

WAVE_BEATS = 10
PLATE_HEIGHT = 20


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


@lru_cache(maxsize=16)
def dot(colour: str, radius: float, ratio: float) -> QImage:
    with blank(radius * 2 + 2, radius * 2 + 2, ratio) as (image, painter):
        painter.setBrush(QColor(colour))
        painter.setPen(palette.INK)
        painter.drawEllipse(QPointF(), radius, radius)
    return image


@lru_cache(maxsize=400)
def name_plate(name: str, arms: Arms | None, home: bool, fresh: bool, size: int, ratio: float) -> QImage:
    font = fonts.font(size, fonts.BOLD if home else fonts.SEMIBOLD)
    metrics = QFontMetricsF(font)
    name = metrics.elidedText(name, Qt.TextElideMode.ElideRight, size * 9)
    indent = 12 if arms else 0
    width = metrics.horizontalAdvance(name) + 14 + indent
    with blank(width + 8, PLATE_HEIGHT + 4, ratio) as (image, painter):
        box = QRectF(-width / 2, -PLATE_HEIGHT / 2, width, PLATE_HEIGHT)
        painter.setBrush(palette.faded(QColor("#1E120B" if fresh else "#54473A"), 0.92))
        painter.setPen(palette.faded(palette.GOLD, 1 if home else 0.5))
        painter.drawRoundedRect(box, 3, 3)
        if arms:
            paint_shield(painter, QRectF(box.left() - 4, -11.5, 20, 23), arms, palette.TEXT)
        painter.setFont(font)
        painter.setPen(palette.GOLD_LIGHT if home else palette.TEXT)
        painter.drawText(box.adjusted(indent, -3, 0, 4), Qt.AlignmentFlag.AlignCenter, name)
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
