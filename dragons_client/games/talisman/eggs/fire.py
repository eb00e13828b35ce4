"""The moving part of a hearth: flames, sparks and their glow. ``time`` is in seconds, ``heat`` 0 to 1."""

import math
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QRadialGradient

from dragons_client.games.talisman.eggs.stage import GRATE_FOOT, NEST_BED
from dragons_client.theme.palette import faded, gradient, mix

EMBER, ORANGE, YELLOW, WHITE_HOT = (QColor(name) for name in ("#D8300C", "#FF7A1C", "#FFA028", "#FFE9A0"))
_IRON = QColor("#160C08")


def paint_glow(painter: QPainter, box: QRectF, colour: QColor, strength: float) -> None:
    """A pool of light that fades to nothing at the ellipse within ``box``."""
    light = QRadialGradient(0.5, 0.5, 0.5)
    light.setCoordinateMode(QRadialGradient.CoordinateMode.ObjectMode)
    for stop, share in ((0, 1), (0.35, 0.6), (0.7, 0.16), (1, 0)):
        light.setColorAt(stop, faded(colour, strength * share))
    painter.fillRect(box, light)


def paint_grate(painter: QPainter, heat: float | None, time: float) -> None:
    """The stove's door, dark if ``heat`` is None."""
    door = QPainterPath(QPointF(-30, GRATE_FOOT))
    door.lineTo(-30, GRATE_FOOT - 18)
    door.cubicTo(-30, GRATE_FOOT - 44, 30, GRATE_FOOT - 44, 30, GRATE_FOOT - 18)
    door.lineTo(30, GRATE_FOOT)
    door.quadTo(0, GRATE_FOOT + 4, -30, GRATE_FOOT)
    painter.fillPath(door, QColor("#0B0B12"))
    if heat is not None:
        coals = mix(EMBER, YELLOW, heat)
        painter.fillPath(
            door, gradient(0, GRATE_FOOT - 40, 0, GRATE_FOOT + 6, _IRON, coals.darker(190), coals)
        )
        for tongue in range(7):
            _paint_flame(
                painter, QPointF(tongue * 7.5 - 22.5, GRATE_FOOT), 5, 15 + 17 * heat, time + tongue * 2.3
            )
    painter.setPen(QPen(_IRON, 2.6))
    for x in (-18, -6, 6, 18):
        painter.drawLine(x, GRATE_FOOT - 34, x, GRATE_FOOT + 1)
    painter.strokePath(door, QPen(_IRON, 5))
    painter.strokePath(door, QPen(QColor("#5A5660" if heat is None else "#A67C36"), 1.6))


def paint_blaze(painter: QPainter, heat: float, time: float) -> None:
    """The coals in the nest, and the flames that rise from them around the egg."""
    paint_glow(painter, QRectF(-110, NEST_BED - 26, 220, 44), mix(EMBER, YELLOW, heat), 1)
    dice = Random(1)
    for tongue in range(round(max(0, heat - 0.25) * 18)):
        x = (-1) ** tongue * dice.uniform(48, 74)
        height = 16 + dice.uniform(60, 170) * heat * heat * (1.55 - abs(x) / 80)
        _paint_flame(painter, QPointF(x, NEST_BED), dice.uniform(6, 10), height, time + dice.uniform(0, 9))


def paint_sparks(painter: QPainter, heat: float, time: float) -> None:
    dice = Random(2)
    for _ in range(round(3 + 26 * heat * heat)):
        risen = (dice.random() + time * dice.uniform(0.12, 0.3)) % 1
        x = dice.choice((-1, 1)) * dice.uniform(62, 96) * (1 - 0.45 * risen**2) + 7 * math.sin(risen * 9)
        y = NEST_BED - 10 - risen * (110 + 110 * heat)
        for colour, width in ((faded(ORANGE, 0.3 * (1 - risen)), 5.5), (faded(WHITE_HOT, 1 - risen**2), 1.8)):
            painter.setPen(QPen(colour, width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap))
            painter.drawLine(QPointF(x, y), QPointF(x, y - 2))


def _paint_flame(painter: QPainter, foot: QPointF, width: float, height: float, time: float) -> None:
    sway = 0.6 * width * math.sin(time * 4.1)
    height *= 1 + 0.14 * math.sin(time * 6.7)
    for share, tip, root in ((1, EMBER, ORANGE), (0.62, YELLOW, WHITE_HOT)):
        w, h = width * share, height * share
        tongue = QPainterPath(QPointF(-w, 0))
        tongue.cubicTo(-w * 1.5, -h * 0.45, sway * 1.5, -h * 0.55, sway * 0.4, -h)
        tongue.cubicTo(sway + w * 1.2, -h * 0.6, w * 1.3, -h * 0.3, w, 0)
        paint = gradient(0, foot.y() - h, 0, foot.y(), faded(tip, 0.6), faded(root, 0.95), faded(root, 0.7))
        painter.fillPath(tongue.translated(foot), paint)
