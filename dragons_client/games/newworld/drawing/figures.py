"""The units as figures in their owner's colour, each on a stand that bears its level."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from dragons_client.mapview.sprites import draw_sprite
from dragons_client.mapview.stamps import blank
from dragons_client.theme import palette
from dragons_client.theme.art import device_pixels
from dragons_client.theme.heraldry import Arms, paint_shield
from dragons_client.theme.palette import round_pen
from shared.games.newworld.bounds import Kind

LIVERY = "#96704A"
"""The colour in the art that the owner's replaces."""

_UNITS = 58
_FOOT = QPointF(0, 19.5)
_SHIELDED_FROM = 30
_AROUND = ((1, 0), (-1, 0), (0, 1), (0, -1), (0.7, 0.7), (-0.7, 0.7), (0.7, -0.7), (-0.7, -0.7))


def paint_unit(
    painter: QPainter, rect: QRect | QRectF, kind: Kind, arms: Arms | None, level: int = 1, facing: int = 1
) -> None:
    """As large as fits. Without arms it is a tribe's warrior; at level 0 it has no pips; -1 faces left."""
    box = QRectF(rect)
    side = min(box.width(), box.height())
    target = QRectF(0, 0, side, side)
    target.moveCenter(box.center())
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawImage(target, figure(kind, arms, level, device_pixels(painter, side), facing, 1.0))
    painter.restore()


@lru_cache(maxsize=400)
def figure(
    kind: Kind, arms: Arms | None, level: int, side: int, facing: int, ratio: float, shielded: bool = True
) -> QImage:
    scale = side / _UNITS
    name = "warrior" if arms is None else "caravel" if kind == "ship" else kind
    colour = arms.field if arms else QColor(LIVERY)
    with blank(side, side, ratio) as (body, painter):
        painter.scale(facing, 1)
        draw_sprite(painter, name, _FOOT * scale, scale, (LIVERY, colour.name()))
    # A pale edge lifts the figure off forest and crag.
    edge = body.copy()
    with QPainter(edge) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.fillRect(edge.rect(), palette.faded(palette.IVORY, 0.6))
    with blank(side, side, ratio) as (image, painter):
        corner = QPointF(image.width(), image.height()) / ratio / -2
        painter.save()
        painter.scale(scale, scale)
        if kind != "ship":
            _paint_stand(painter, colour)
        painter.restore()
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        for east, south in _AROUND:
            painter.drawImage(corner + QPointF(east, south) * min(1.6, scale), edge)
        painter.drawImage(corner, body)
        painter.scale(scale, scale)
        if arms and shielded and side >= _SHIELDED_FROM:
            paint_shield(painter, QRectF(-28, 12, 14, 16.5), arms, palette.TEXT)
        _paint_pips(painter, level)
    return image


def _paint_stand(painter: QPainter, colour: QColor) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(palette.faded(palette.BLACK, 0.3))
    painter.drawEllipse(_FOOT + QPointF(2.5, 2.5), 21, 6.5)
    painter.setPen(round_pen(palette.INK, 1))
    for drop, shade, share in ((1.6, palette.BLACK, 0.35), (-1, palette.WHITE, 0.18)):
        painter.setBrush(palette.mix(colour, shade, share))
        painter.drawEllipse(_FOOT + QPointF(0, drop), 19, 5.8)


def _paint_pips(painter: QPainter, level: int) -> None:
    painter.setPen(round_pen(palette.INK, 1))
    painter.setBrush(QColor("#FFDD66"))
    for pip in range(level):
        painter.drawEllipse(QPointF((pip - (level - 1) / 2) * 6.6, 25), 2.9, 2.9)
