"""The encyclopedia's pictures, composed of the game's own art."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from dragons_client.encyclopedia.article import Picture
from dragons_client.encyclopedia.scenery import abreast, line_up
from dragons_client.games.talisman.magic.lore import paint_glow
from dragons_client.games.talisman.portrait import paint_likeness
from dragons_client.mapview.ground import COLOURS
from dragons_client.theme import art, palette
from shared.games.talisman.rules import BREEDS, Breed, Stage
from shared.grid.terrain import Terrain

_SCENERY = {
    Terrain.PLAINS: ("grass", "oak-2", "field-1"),
    Terrain.FOREST: ("oak-1", "pine-1", "oak-3"),
    Terrain.HILLS: ("hill-1", "hill-2"),
    Terrain.MOUNTAIN: ("peak-1", "peak-snowy-2"),
    Terrain.SWAMP: ("reeds", "reeds", "reeds"),
    Terrain.DESERT: ("dune", "dune"),
    Terrain.FROZEN: ("pine-snowy", "drift", "pine-snowy"),
    Terrain.WATER: ("wave", "ship", "wave"),
}


def likeness(breed: Breed, stage: Stage) -> Picture:
    return partial(paint_likeness, breed=breed, stage=stage)


def scene(name: str, icons: Sequence[str] = (), glow: QColor = palette.GOLD) -> Picture:
    """A baked picture, with shining icons before it."""

    def paint(painter: QPainter, box: QRectF) -> None:
        _cover(painter, box, name)
        if icons:
            painter.fillRect(box, palette.faded(palette.WELL, 0.4))
        for icon, place in zip(icons, abreast(box, len(icons), 0.55), strict=True):
            paint_glow(painter, place.center(), place.width(), glow, 0.8)
            art.paint_icon(painter, icon, place)

    return paint


def land(terrain: Terrain) -> Picture:
    def paint(painter: QPainter, box: QRectF) -> None:
        ground = QColor(COLOURS[terrain])
        painter.fillRect(box, palette.gradient(0, box.top(), 0, box.bottom(), ground.lighter(120), ground))
        line_up(painter, box, _SCENERY[terrain])

    return paint


def clutch(painter: QPainter, box: QRectF) -> None:
    _cover(painter, box, "eggs/vault-firelit.jpg")
    for breed, place in zip(BREEDS, abreast(box, len(BREEDS), 0.7), strict=True):
        egg = art.picture(f"eggs/{breed}.png")
        whole = QRectF(QPointF(), egg.size().toSizeF() * (place.width() / egg.width()))
        whole.moveCenter(place.center() + QPointF(0, box.height() * 0.15))
        painter.drawPixmap(whole, egg, QRectF(egg.rect()))


def _cover(painter: QPainter, box: QRectF, name: str) -> None:
    picture = art.picture(name)
    size = picture.size().toSizeF().scaled(box.size(), Qt.AspectRatioMode.KeepAspectRatioByExpanding)
    whole = QRectF(QPointF(), size)
    whole.moveCenter(box.center())
    painter.drawPixmap(whole, picture, QRectF(picture.rect()))
