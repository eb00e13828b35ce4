"""All of the battle board that stands still: the land, the home that is defended, and the squares."""

from dataclasses import dataclass
from typing import Literal

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from dragons_client.games.newworld.battle.layout import Layout
from dragons_client.games.newworld.drawing.buildings import paint_building
from dragons_client.games.newworld.drawing.landscape import paint_landscape
from dragons_client.games.newworld.map.towns import paint_village
from dragons_client.theme import palette
from dragons_client.theme.heraldry import Arms
from dragons_client.theme.palette import round_pen
from shared.games.newworld.battle.board import FILES, HOME, RANKS
from shared.games.newworld.battle.record import DEFENDER, Army
from shared.games.newworld.battle.rules import BattleRules
from shared.games.newworld.colonies.colony import BuildingKind
from shared.games.newworld.land.terrain import WALKABLE, Terrain

_TIMBER, _STONE, _OCHRE = QColor("#9A6B38"), QColor("#C4BBA6"), QColor("#C4742A")
_STONE_FROM = 3


@dataclass(frozen=True)
class Ground:
    terrain: Terrain
    arms: tuple[Arms | None, Arms | None]
    """By side. A tribe has none."""
    home: Literal["colony", "village"] | None = None
    fort: int = 0

    @property
    def afloat(self) -> bool:
        return self.terrain == Terrain.OCEAN


def ground_for(
    armies: tuple[Army, Army], arms: tuple[Arms | None, Arms | None], terrain: Terrain, rules: BattleRules
) -> Ground:
    defender = armies[DEFENDER]
    if any(each.arm == "ship" for each in defender.fighters):
        return Ground(Terrain.OCEAN, arms)
    terrain = terrain if terrain in WALKABLE else Terrain.GRASS
    if not defender.at_home:
        return Ground(terrain, arms)
    fort = defender.cover // max(1, rules.cover_a_fort_level)
    return Ground(terrain, arms, "village" if defender.seat is None else "colony", fort)


def side_colour(arms: Arms | None) -> QColor:
    return _OCHRE if arms is None else arms.field


def paint_ground(painter: QPainter, layout: Layout, ground: Ground) -> None:
    box = QRectF(0, 0, layout.width, layout.height)
    painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
    paint_landscape(painter, box, ground.terrain, layout.horizon / layout.height, layout.unit)
    _paint_home(painter, layout, ground)
    for file in range(FILES):
        for rank in range(RANKS):
            painter.setPen(QPen(palette.faded(palette.IVORY if ground.afloat else palette.INK, 0.4), 1.2))
            painter.setBrush(palette.faded(palette.IVORY, 0.15 if (file + rank) % 2 else 0.03))
            painter.drawPolygon(layout.outline((file, rank)))
    for rank, arms in zip(HOME, ground.arms, strict=True):
        corners = ((0, rank), (0, rank + 1), (FILES, rank + 1), (FILES, rank))
        painter.setPen(round_pen(palette.faded(side_colour(arms), 0.85), 2.5 * layout.unit))
        painter.setBrush(palette.faded(side_colour(arms), 0.13))
        painter.drawPolygon(QPolygonF([layout.point(*corner) for corner in corners]))
    if ground.fort:
        _paint_wall(painter, layout, ground.fort)


def _paint_home(painter: QPainter, layout: Layout, ground: Ground) -> None:
    unit, line = layout.unit, layout.point(0, 0).y() - 4 * layout.unit
    if ground.home == "village":
        for across, size in ((0.66, 92), (0.93, 96), (0.79, 124)):
            side = size * unit
            paint_village(painter, QRectF(layout.width * across - side / 2, line - side * 0.9, side, side))
    elif ground.home == "colony":
        town: list[tuple[BuildingKind, float, int]] = [("housing", 0.6, 62), ("housing", 0.95, 70)]
        town += [("fort", 0.81, 118) if ground.fort else ("housing", 0.79, 70), ("centre", 0.69, 92)]
        for kind, across, size in town:
            box = QRectF(0, line - size * unit, size * unit, size * unit)
            box.moveLeft(layout.width * across - box.width() / 2)
            paint_building(painter, box, kind, max(1, ground.fort), ground.arms[DEFENDER])


def _paint_wall(painter: QPainter, layout: Layout, fort: int) -> None:
    """Before the defender's home rank: stakes, and from a strong fort stone."""
    unit, stone = layout.unit, fort >= _STONE_FROM
    lengths, abreast = (15, 3) if stone else (12, 4)
    colour, half = (_STONE, 4.5 * unit) if stone else (_TIMBER, 3.2 * unit)
    painter.setPen(QPen(palette.INK, 1.1 * unit))
    for length in range(1, lengths + 1):
        for post in range(abreast):
            foot = layout.point(FILES * length / lengths, HOME[DEFENDER])
            foot += QPointF((2 * post - abreast + 1) * half, 0)
            tall = (22 + 3 * min(fort, 4) - post % 2 * (7 if stone else 3)) * unit
            shoulder = tall if stone else tall - 7 * unit
            shape = ((-half, 0), (-half, shoulder), (0, tall), (half, shoulder), (half, 0))
            shades = colour.lighter(130), colour.darker(150)
            painter.setBrush(palette.gradient(0, foot.y() - tall, 0, foot.y(), *shades))
            painter.drawPolygon([foot + QPointF(x, -y) for x, y in shape])
