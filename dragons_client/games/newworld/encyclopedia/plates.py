"""The encyclopedia's pictures, composed of the game's own art."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from dragons_client.encyclopedia.article import Picture
from dragons_client.games.newworld.battle.ground import Ground, paint_ground
from dragons_client.games.newworld.battle.layout import Layout
from dragons_client.games.newworld.battle.tableau import Tableau
from dragons_client.games.newworld.drawing.buildings import paint_building
from dragons_client.games.newworld.drawing.figures import paint_unit
from dragons_client.games.newworld.drawing.landscape import paint_landscape
from dragons_client.theme import art
from dragons_client.theme.heraldry import Arms
from shared.games.newworld.battle.armies import army_of
from shared.games.newworld.battle.board import Battle
from shared.games.newworld.battle.rules import BattleRules
from shared.games.newworld.bounds import Kind
from shared.games.newworld.colonies.colony import BuildingKind
from shared.games.newworld.land.terrain import Terrain
from shared.games.newworld.units.unit import SOLDIERS, Unit

OURS, THEIRS = Arms(0, 0), Arms(1, 1)


def unit(kind: Kind, level: int = 0, arms: Arms | None = OURS, facing: int = 1) -> Picture:
    return partial(paint_unit, kind=kind, arms=arms, level=level, facing=facing)


def building(kind: BuildingKind, level: int = 1) -> Picture:
    return partial(paint_building, kind=kind, level=level, arms=OURS)


def icon(name: str) -> Picture:
    return lambda painter, box: art.paint_icon(painter, name, box)


def scene(terrain: Terrain, things: Sequence[Picture] = ()) -> Picture:
    """A landscape with things standing abreast in it."""

    def paint(painter: QPainter, box: QRectF) -> None:
        small = box.height() < 100
        paint_landscape(
            painter, box, terrain, 0.48, min(box.height() / (190 if small else 250), box.width() / 260)
        )
        pitch = box.width() * 0.94 / max(1, len(things))
        side = min(pitch * 1.1, box.height() * (0.84 if small else 0.66))
        top = min(box.top() + box.height() * 0.7 - side / 2, box.bottom() - side * 1.04)
        for place, thing in enumerate(things):
            thing(
                painter,
                QRectF(
                    box.center().x() + pitch * (place - (len(things) - 1) / 2) - side / 2, top, side, side
                ),
            )

    return paint


def battlefield(rules: BattleRules) -> Picture:
    def paint(painter: QPainter, box: QRectF) -> None:
        kinds: tuple[Kind, ...] = ("leader", "infantry", *SOLDIERS)
        party = [Unit(id=n, seat=0, kind=kind, area=(0, 0)) for n, kind in enumerate(kinds)]
        battle = Battle.drawn_up(army_of(0, party), army_of(1, party), rules)
        layout, ground = Layout(box.width(), box.height()), Ground(Terrain.GRASS, (OURS, THEIRS), "colony", 1)
        painter.translate(box.topLeft())
        paint_ground(painter, layout, ground)
        Tableau(layout, ground, battle).paint(painter)

    return paint
