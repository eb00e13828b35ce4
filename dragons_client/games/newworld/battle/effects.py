"""What is seen of a strike: flashes, smoke, shot and arrows. ``time`` runs from 0 to 1 through the deed."""

import math

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPainterPath, QPolygonF, QRadialGradient

from dragons_client.games.newworld.battle.layout import Spot
from dragons_client.theme import fonts, palette
from dragons_client.theme.palette import round_pen

FIRED, LANDED = 0.12, 0.48
_SMOKE, _DUST = QColor("#F4F0E6"), QColor("#C9B183")


def between(time: float, start: float, end: float) -> float:
    """How far ``time`` has come from ``start`` to ``end``, from 0 to 1."""
    return max(0.0, min(1.0, (time - start) / (end - start)))


def paint_volley(
    painter: QPainter, source: Spot, target: Spot, shots: int, time: float, *, heavy: bool
) -> None:
    line = QLineF(source.box.center(), target.box.center())
    muzzle = line.pointAt(min(0.4, source.size * 0.42 / max(1.0, line.length())))
    _paint_cloud(painter, muzzle, source.size * (0.5 if heavy else 0.33), between(time, FIRED, 1), _SMOKE)
    _paint_burst(painter, muzzle, source.size * (0.4 if heavy else 0.26), between(time, FIRED - 0.04, 0.32))
    for at, ahead in _flights(muzzle, target, shots, time, 0.22 if heavy else 0.0):
        if heavy:
            painter.setPen(round_pen(palette.faded(palette.IVORY, 0.55), source.size * 0.05))
            painter.drawLine(at - ahead * source.size * 0.3, at)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor("#1E1A18"))
            painter.drawEllipse(at, source.size * 0.055, source.size * 0.055)
        else:
            painter.setPen(round_pen(palette.GOLD_LIGHT, source.size * 0.03))
            painter.drawLine(at - ahead * source.size * 0.22, at)


def paint_arrows(painter: QPainter, source: Spot, target: Spot, shots: int, time: float) -> None:
    for at, ahead in _flights(source.box.center(), target, shots, time, 0.2):
        tail = at - ahead * source.size * 0.36
        painter.setPen(round_pen(palette.INK, source.size * 0.025))
        painter.drawLine(tail, at)
        painter.setPen(round_pen(palette.IVORY, source.size * 0.055))
        painter.drawLine(tail, tail + ahead * source.size * 0.06)


def paint_dust(painter: QPainter, spot: Spot, time: float, *, afloat: bool) -> None:
    _paint_cloud(painter, spot.foot, spot.size * 0.36, time, _SMOKE if afloat else _DUST)


def paint_impact(painter: QPainter, target: Spot, hits: int, time: float, *, afloat: bool) -> None:
    if hits:
        _paint_burst(painter, target.box.center(), target.size * 0.45, between(time, LANDED - 0.03, 0.72))
    paint_dust(painter, target, between(time, LANDED, 1), afloat=afloat)


def paint_words(painter: QPainter, foot: QPointF, text: str, size: float, colour: QColor) -> None:
    """Haloed, and centred above ``foot``."""
    font = fonts.font(max(fonts.SMALL, round(size)), fonts.BOLD)
    letters = QPainterPath()
    letters.addText(foot - QPointF(QFontMetricsF(font).horizontalAdvance(text) / 2, 0), font, text)
    painter.strokePath(letters, round_pen(QColor("#2A1608"), 2.5 + size / 9))
    painter.fillPath(letters, colour)


def _flights(
    start: QPointF, target: Spot, shots: int, time: float, arc: float
) -> list[tuple[QPointF, QPointF]]:
    """Where each shot in the air is, and the way that it points."""
    flights = []
    for shot in range(shots):
        late = 0.12 * shot / shots
        if 0 < (flown := between(time, FIRED + late, LANDED - 0.08 + late)) < 1:
            way = target.box.center() + QPointF(0, (shot * 0.618 % 1 - 0.5) * target.size * 0.5) - start
            rise = abs(way.x()) * arc * 4
            ahead = way - QPointF(0, rise * (1 - 2 * flown))
            at = start + way * flown - QPointF(0, rise * flown * (1 - flown))
            flights.append((at, ahead / max(1.0, math.hypot(ahead.x(), ahead.y()))))
    return flights


def _paint_cloud(painter: QPainter, centre: QPointF, size: float, age: float, colour: QColor) -> None:
    if not 0 < age < 1:
        return
    painter.setPen(Qt.PenStyle.NoPen)
    for puff in range(6):
        drift = QPointF(math.cos(puff * 2.4), math.sin(puff * 2.4) * 0.5 - age) * size * (0.2 + 0.6 * age)
        radius = size * (0.35 + 0.45 * age)
        soft = QRadialGradient(centre + drift, radius)
        soft.setColorAt(0.55, palette.faded(colour, 0.8 * (1 - age)))
        soft.setColorAt(1, palette.faded(colour, 0))
        painter.setBrush(soft)
        painter.drawEllipse(centre + drift, radius, radius)


def _paint_burst(painter: QPainter, centre: QPointF, size: float, age: float) -> None:
    if not 0 < age < 1:
        return
    radius = size * math.sin(age * math.pi) ** 0.5
    rays = [
        centre + QPointF(math.cos(ray * math.pi / 8), math.sin(ray * math.pi / 8)) * radius * reach
        for ray, reach in enumerate((1, 0.4, 0.7, 0.4) * 4)
    ]
    fire = QRadialGradient(centre, radius)
    for stop, colour in ((0, palette.WHITE), (0.4, palette.GOLD_LIGHT), (1, palette.FIRE)):
        fire.setColorAt(stop, colour)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(fire)
    painter.drawPolygon(QPolygonF(rays))
