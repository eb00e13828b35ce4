"""What sets a flagship apart: golden rays behind it, and its pennant on a red roundel."""

import math

from PySide6.QtCore import QCoreApplication, QPointF, QRectF
from PySide6.QtGui import QFontMetricsF, QPainter, QRadialGradient

from dragons_client.theme import art, fonts, palette
from dragons_client.theme.palette import round_pen
from dragons_client.theme.writing import write

_RAYS = 16


def paint_rays(painter: QPainter, middle: QPointF, reach: float) -> None:
    tips = [
        middle
        + QPointF(math.cos(point * math.pi / _RAYS), math.sin(point * math.pi / _RAYS))
        * (reach * (0.74 if point % 2 else 1))
        for point in range(2 * _RAYS)
    ]
    gold = QRadialGradient(middle, reach)
    for stop, colour in ((0.45, palette.IVORY), (0.7, palette.GOLD_LIGHT), (1, palette.FIRE)):
        gold.setColorAt(stop, colour)
    painter.save()
    painter.setPen(round_pen(palette.INK, 1.2))
    painter.setBrush(gold)
    painter.drawPolygon(tips)
    painter.restore()


def paint_roundel(painter: QPainter, box: QRectF) -> None:
    inset = box.width() * 0.17
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setBrush(palette.BANNER)
    for colour, width in ((palette.INK, 2.8), (palette.GOLD_LIGHT, 1.2)):
        painter.setPen(round_pen(colour, width))
        painter.drawEllipse(box)
    art.paint_icon(painter, "flagship", box.adjusted(inset, inset, -inset, -inset), palette.IVORY)
    painter.restore()


def paint_ribbon(painter: QPainter, corner: QPointF) -> None:
    """The word itself, for a portrait, from its top left `corner`."""
    word, font = (
        QCoreApplication.translate("Flagship", "Flagship"),
        fonts.font(14, fonts.BOLD, small_caps=True),
    )
    end = QFontMetricsF(font).horizontalAdvance(word) + 42
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(corner)
    painter.setPen(round_pen(palette.INK, 1))
    painter.setBrush(palette.gilding(2, 22))
    painter.drawPolygon([QPointF(*bend) for bend in ((12, 2), (end, 2), (end - 7, 12), (end, 22), (12, 22))])
    write(painter, QRectF(29, 2, end, 20), word, font, palette.INK)
    paint_roundel(painter, QRectF(0, 0, 24, 24))
    painter.restore()
