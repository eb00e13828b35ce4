"""Paints a theatre's closed curtain: two halves of red velvet under a fringed valance."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPen, QRadialGradient

from dragons_client.theme import palette

_SHADOW = QColor("#1E0406")
_VELVET = QColor("#741118")
_SHEEN = QColor("#A82A26")
_FOLD_WIDTH = 74
_SWAG_WIDTH = 290
_HEM = 26


def paint_drapes(painter: QPainter, box: QRectF) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.fillRect(box, palette.WELL)
    folds = max(2, round(box.width() / 2 / _FOLD_WIDTH))
    for side in (-1, 1):
        edges = [_edge(box, side, fold, folds) for fold in range(folds + 1)]
        for fold in range(folds):
            _paint_fold(painter, box, edges[fold], edges[fold + 1], 0.6 + 0.4 * math.sin(fold * 1.7 + side))
    light = QRadialGradient(box.center(), math.hypot(box.width(), box.height()) / 2)
    light.setColorAt(0.2, palette.faded(palette.FIRE, 0.1))
    light.setColorAt(0.5, palette.faded(palette.BLACK, 0.12))
    light.setColorAt(1, palette.faded(palette.BLACK, 0.72))
    painter.fillRect(box, light)
    swags = max(1, round(box.width() / _SWAG_WIDTH)) | 1
    width = box.width() / swags
    for swag in range(swags):
        _paint_swag(painter, swag * width, width, box.height() * 0.105)
    for swag in range(1, swags):
        _paint_tassel(painter, QPointF(swag * width, box.height() * 0.105))
    painter.fillRect(QRectF(0, 0, box.width(), 12), palette.gilding(0, 12))


def _edge(box: QRectF, side: int, fold: int, folds: int) -> float:
    """Cloth hangs unevenly, but meets in the middle and reaches the wall."""
    stray = 0.27 * math.sin(fold * 2.4 + side) if 0 < fold < folds else 0
    return box.center().x() + side * (fold + stray) * box.width() / 2 / folds


def _paint_fold(painter: QPainter, box: QRectF, start: float, end: float, sheen: float) -> None:
    def hem(height: float) -> QPainterPath:
        path = QPainterPath(QPointF(start, height))
        path.quadTo((start + end) / 2, height + 20, end, height)
        return path

    def across(dark: QColor, middle: QColor, bright: QColor) -> QLinearGradient:
        return palette.gradient(
            start, 0, end, 0, dark, middle, bright, middle, palette.mix(middle, dark, 0.5), dark
        )

    cloth = hem(box.bottom() - _HEM)
    cloth.lineTo(end, 0)
    cloth.lineTo(start, 0)
    velvet = across(_SHADOW, _VELVET, palette.mix(_VELVET, _SHEEN, sheen))
    painter.setPen(QPen(velvet, 1))
    painter.setBrush(velvet)
    painter.drawPath(cloth)
    braid = across(palette.mix(palette.GOLD_DARK, _SHADOW, 0.6), palette.GOLD_DARK, palette.GOLD_LIGHT)
    for lift, width in ((6, 11), (22, 3)):
        painter.strokePath(hem(box.bottom() - _HEM - lift), QPen(braid, width, c=Qt.PenCapStyle.FlatCap))


def _paint_swag(painter: QPainter, left: float, width: float, depth: float) -> None:
    def sag(share: float) -> QPainterPath:
        side, low = depth * 0.4 * share, depth * 1.2 * share
        path = QPainterPath(QPointF(left, side))
        path.cubicTo(left + width * 0.25, low, left + width * 0.75, low, left + width, side)
        return path

    for drop in (10, 18, 26):
        painter.strokePath(sag(1).translated(0, drop), QPen(palette.faded(palette.BLACK, 0.16), 20))
    for step in range(90):
        top = sag(1).pointAtPercent(step / 90)
        painter.setPen(QPen(palette.GOLD if step % 2 else palette.GOLD_DARK, 2))
        painter.drawLine(top, top + QPointF(0, 13))
    for step in range(40, 0, -1):
        cloth = sag(step / 40)
        cloth.lineTo(left + width, 0)
        cloth.lineTo(left, 0)
        painter.fillPath(cloth, palette.mix(_SHADOW, _SHEEN, 0.5 + 0.27 * math.sin(step * 0.62)))
    painter.strokePath(sag(1), QPen(palette.GOLD, 4))


def _paint_tassel(painter: QPainter, knot: QPointF) -> None:
    painter.setPen(QPen(palette.GOLD_DARK, 4))
    painter.drawLine(QPointF(knot.x(), 0), knot)
    for strand in range(-4, 5):
        painter.setPen(QPen(palette.GOLD_DARK if strand % 2 else palette.GOLD, 2.5))
        painter.drawLine(knot + QPointF(strand, 0), knot + QPointF(strand * 2.4, 36))
    painter.setPen(QPen(palette.GOLD_DARK, 1))
    painter.setBrush(palette.gilding(knot.y() - 8, knot.y() + 8))
    painter.drawEllipse(knot, 8, 8)
