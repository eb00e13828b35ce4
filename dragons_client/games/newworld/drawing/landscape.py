"""A terrain seen from the side, with sky and skyline: behind a battle, and in the encyclopedia."""

from random import Random
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QRadialGradient

from dragons_client.mapview.sprites import draw_sprite
from dragons_client.theme import palette
from dragons_client.theme.palette import round_pen
from shared.games.newworld.land.terrain import Terrain

_SKY = (QColor("#6FA3C4"), QColor("#B9D3D6"), QColor("#F6E6BC"))
_WATER = QColor("#4FA3AA")
_WOOD = ("oak-1", "oak-2", "oak-3", "pine-1", "pine-2", "oak-autumn")
_PEAKS = ("peak-1", "peak-2", "peak-3", "peak-snowy-1")
_SNOWY = ("peak-snowy-1", "peak-snowy-2", "peak-snowy-3")
_HILLS = ("hill-1", "hill-2")


class _Look(NamedTuple):
    ground: str
    far: tuple[str, ...]
    near: tuple[str, ...]
    thickness: int
    """How many of ``near`` stand in each thousand units of width."""
    litter: tuple[str, ...]


_LOOKS = {
    Terrain.GRASS: _Look("#AEB966", _HILLS, _WOOD[:3], 12, ("grass",)),
    Terrain.FOREST: _Look("#7FA050", _HILLS, _WOOD, 130, ("grass",)),
    Terrain.JUNGLE: _Look(
        "#4F8A4C", _HILLS, ("canopy-1", "canopy-2", "palm-1", "palm-2"), 130, ("reeds", "grass", "grass")
    ),
    Terrain.MOUNTAIN: _Look("#A39677", _PEAKS, ("pine-1", "pine-3"), 18, ("grass",)),
    Terrain.DESERT: _Look("#E4BB6C", ("crag-1", "dune", "dune", "dune"), ("dune",), 10, ("dune",)),
    Terrain.FROZEN: _Look("#DDE9EE", _SNOWY, ("pine-snowy",), 30, ("drift",)),
    Terrain.RIVER: _Look("#A3B862", _HILLS, _WOOD[:3], 30, ("grass", "grass", "reeds")),
    Terrain.LAKE: _Look("#3F8FA0", _PEAKS, _WOOD, 70, ("wave",)),
    Terrain.OCEAN: _Look("#2F7690", (), (), 0, ("wave",)),
}


def paint_landscape(painter: QPainter, box: QRectF, terrain: Terrain, sky: float, unit: float) -> None:
    """``sky`` is the share of the height above the horizon, and ``unit`` the scale of what stands there."""
    look, chance = _LOOKS.get(terrain, _LOOKS[Terrain.GRASS]), Random(terrain)
    horizon, ground = box.top() + box.height() * sky, QColor(look.ground)
    land = QRectF(box.left(), horizon, box.width(), box.bottom() - horizon)
    wide = box.width() / unit / 1000

    def across(place: int, count: int) -> float:
        return box.left() + box.width() * (place + chance.random()) / count

    painter.save()
    painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
    painter.fillRect(box, palette.gradient(0, box.top(), 0, horizon, *_SKY))
    for place in range(clouds := max(2, round(7 * wide))):
        middle = QPointF(across(place, clouds), box.top() + (horizon - box.top()) * chance.uniform(0.15, 0.6))
        for _ in range(5):
            shift = QPointF(chance.uniform(-45, 45), chance.uniform(-6, 6)) * unit
            _blot(painter, middle + shift, chance.uniform(30, 55) * unit, palette.faded(palette.IVORY, 0.6))
    for place in range(ridges := round(17 * wide) + 1 if look.far else 0):
        foot = QPointF(across(place, ridges), horizon + 2 * unit)
        draw_sprite(painter, chance.choice(look.far), foot, unit * chance.choice((1.5, 1.9, 2.3)))
    painter.fillRect(
        box, palette.gradient(0, box.top(), 0, horizon, *(palette.faded(_SKY[2], a) for a in (0, 0.35)))
    )
    shades = (palette.mix(ground, _SKY[2], 0.3), ground, ground, ground.darker(122))
    painter.fillRect(land, palette.gradient(0, horizon, 0, box.bottom(), *shades))
    painter.setClipRect(land, Qt.ClipOperation.IntersectClip)
    for place in range(round(90 * wide)):
        tint = ground.darker(135) if place % 2 else ground.lighter(125)
        middle = QPointF(across(0, 1), horizon + land.height() * chance.random())
        _blot(painter, middle, chance.uniform(30, 110) * unit, palette.faded(tint, 0.3))
    for _ in range(round(70 * wide)):
        near = chance.random()
        foot = QPointF(across(0, 1), horizon + land.height() * near)
        draw_sprite(painter, chance.choice(look.litter), foot, unit * round(0.8 + near, 1))
    if terrain == Terrain.RIVER:
        _paint_river(painter, land, unit)
    painter.restore()
    trees = round(look.thickness * wide)
    for near, place in sorted((chance.random(), place) for place in range(trees)):
        foot = QPointF(across(place, trees), horizon + (2 + 20 * near * (terrain != Terrain.LAKE)) * unit)
        draw_sprite(painter, chance.choice(look.near), foot, unit * round(1.3 + near, 1))


def _blot(painter: QPainter, middle: QPointF, radius: float, colour: QColor) -> None:
    soft = QRadialGradient(QPointF(), radius)
    soft.setColorAt(0.3, colour)
    soft.setColorAt(1, palette.faded(colour, 0))
    painter.save()
    painter.translate(middle)
    painter.scale(1, 0.3)
    painter.fillRect(QRectF(-radius, -radius, 2 * radius, 2 * radius), soft)
    painter.restore()


def _paint_river(painter: QPainter, land: QRectF, unit: float) -> None:
    def at(across: float, down: float) -> QPointF:
        return QPointF(land.center().x() + across * unit, land.top() + land.height() * down)

    river = QPainterPath(at(10, 0))
    river.cubicTo(at(-90, 0.3), at(50, 0.55), at(-60, 1.05))
    river.lineTo(at(60, 1.05))
    river.cubicTo(at(130, 0.55), at(-50, 0.3), at(26, 0))
    painter.strokePath(river, round_pen(QColor("#DCCB92"), 9 * unit))
    painter.fillPath(river, palette.gradient(0, land.top(), 0, land.bottom(), _WATER.lighter(135), _WATER))
    painter.strokePath(river, round_pen(palette.faded(palette.INK, 0.6), 1.2 * unit))
