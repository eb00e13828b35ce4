"""What magic looks like on the land. Each look is painted once in a disc of radius 1, and then stamped."""

import math
from collections.abc import Callable, Iterator
from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QRadialGradient

from dragons_client.theme import art, palette
from dragons_client.theme.palette import round_pen
from shared.games.talisman.rules import Effect

OVERHANG = 1.25
"""How far a picture reaches, in radii."""
_SIDE = 384
_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))
_FLAME = QColor("#FF7A1E")


@cache
def picture(effect: Effect) -> QImage:
    image = QImage(_SIDE, _SIDE, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(_SIDE / 2, _SIDE / 2)
        painter.scale(_SIDE / 2 / OVERHANG, _SIDE / 2 / OVERHANG)
        _LOOKS.get(effect, _shimmer)(painter)
    return image


def _scattered(count: int, reach: float) -> Iterator[QPointF]:
    for index in range(count):
        yield _polar(index * _GOLDEN_ANGLE, reach * math.sqrt((index + 0.5) / count))


def _polar(angle: float, length: float) -> QPointF:
    return QPointF(math.cos(angle), math.sin(angle)) * length


def _puff(painter: QPainter, centre: QPointF, radius: float, colour: QColor, density: float) -> None:
    cloud = QRadialGradient(centre, radius)
    for stop, share in ((0, 1), (0.55, 0.7), (1, 0)):
        cloud.setColorAt(stop, palette.faded(colour, density * share))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(cloud)
    painter.drawEllipse(centre, radius, radius)


def _mist(painter: QPainter) -> None:
    _puff(painter, QPointF(), 1.15, QColor("#C9D8E6"), 0.5)
    painter.scale(1, 0.3)
    for spot in _scattered(34, 0.85):
        _puff(painter, QPointF(spot.x(), spot.y() / 0.3), 0.34, palette.WHITE, 0.5)


def _storm(painter: QPainter) -> None:
    _puff(painter, QPointF(), 1.2, QColor("#1C2440"), 0.6)
    for arm in range(4):
        for step in range(22):
            spot = _polar(arm * math.tau / 4 + step * 0.15, 0.2 + step * 0.034)
            _puff(painter, spot, 0.17, QColor("#2C3658"), 0.4)
            _puff(painter, spot - QPointF(0.02, 0.04), 0.09, QColor("#B9C8E6"), 0.35)
    bolt = ((0, -0.2), (-0.08, 0), (0.03, -0.02), (-0.06, 0.22))
    for spot in (QPointF(-0.5, 0.2), QPointF(0.5, -0.3), QPointF(0.25, 0.55)):
        _puff(painter, spot, 0.25, palette.GOLD_LIGHT, 0.35)
        painter.setPen(round_pen(palette.IVORY, 0.022))
        painter.drawPolyline([spot + QPointF(*bend) for bend in bolt])


def _fire(painter: QPainter, flames: int, size: float) -> None:
    _puff(painter, QPointF(), 1.15, QColor("#2A0F06"), 0.65)
    for spot in sorted(_scattered(flames, 0.85), key=QPointF.y):
        _puff(painter, spot, size * 0.8, _FLAME, 0.55)
        painter.drawImage(QRectF(-size / 2, -size / 2, size, size).translated(spot), _flame())


@cache
def _flame() -> QImage:
    image = QImage(96, 96, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        art.paint_icon(painter, "magic/wildfire", QRectF(image.rect()))
    return image


def _quake(painter: QPainter) -> None:
    _puff(painter, QPointF(), 1.15, QColor("#6B4423"), 0.5)
    for crack in range(9):
        bends = [
            _polar(crack * 0.7 + 0.4 * math.sin(step * 2.6 + crack) / (1 + step / 2), step / 7)
            for step in range(8)
        ]
        for step in range(7):
            painter.setPen(round_pen(QColor("#24120A"), 0.05 - step * 0.006))
            painter.drawLine(bends[step], bends[step + 1])


def _halo(painter: QPainter, colour: QColor, rays: int = 0) -> None:
    _puff(painter, QPointF(), 1.15, colour, 0.35)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for ink, width in ((palette.faded(palette.INK, 0.45), 0.11), (colour, 0.065)):
        painter.setPen(round_pen(ink, width))
        painter.drawEllipse(QPointF(), 0.92, 0.92)
        for ray in range(rays):
            angle = ray * math.tau / rays
            painter.drawLine(_polar(angle, 0.8), _polar(angle, 1.02 if ray % 2 else 1.18))


def _gate(painter: QPainter) -> None:
    _halo(painter, QColor("#8CCBF5"))
    for arm in range(5):
        painter.drawPolyline([_polar(arm * math.tau / 5 + step * 0.14, step * 0.046) for step in range(21)])


def _shimmer(painter: QPainter, colour: QColor = palette.MANA) -> None:
    _halo(painter, colour)
    for spot in _scattered(14, 0.85):
        _puff(painter, spot, 0.07, palette.IVORY, 1)


_LOOKS: dict[Effect, Callable[[QPainter], None]] = {
    "mist": _mist,
    "storm": _storm,
    "scorch": lambda painter: _fire(painter, 20, 0.28),
    "burn": lambda painter: _fire(painter, 8, 0.6),
    "wound": lambda painter: _fire(painter, 3, 0.7),
    "quake": _quake,
    "move": _gate,
    "found": lambda painter: _halo(painter, QColor("#F0B868"), 16),
    "locate": lambda painter: _halo(painter, palette.GOLD_LIGHT, 24),
    "reveal": lambda painter: _halo(painter, palette.GOLD_LIGHT),
    "phantom": lambda painter: _shimmer(painter, QColor("#A77FF2")),
}
