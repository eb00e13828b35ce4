"""The encyclopedia's pictures, composed of the game's own art."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QByteArray, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtSvg import QSvgRenderer

from dragons_client.encyclopedia.article import Picture
from dragons_client.games.talisman.magic.lore import paint_glow
from dragons_client.games.talisman.portrait import paint_likeness
from dragons_client.games.talisman.rooms import paint_room
from dragons_client.mapview.baking.ground import COLOURS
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
        paint_room(painter, name, box)
        if icons:
            painter.fillRect(box, palette.faded(palette.WELL, 0.4))
        for icon, place in zip(icons, _abreast(box, len(icons), 0.55), strict=True):
            paint_glow(painter, place.center(), place.width(), glow, 0.8)
            art.paint_icon(painter, icon, place)

    return paint


def land(terrain: Terrain) -> Picture:
    def paint(painter: QPainter, box: QRectF) -> None:
        ground = QColor(COLOURS[terrain])
        painter.fillRect(box, palette.gradient(0, box.top(), 0, box.bottom(), ground.lighter(120), ground))
        _line_up(painter, box, _SCENERY[terrain])

    return paint


def townscape(painter: QPainter, box: QRectF) -> None:
    meadow = QColor(COLOURS[Terrain.PLAINS])
    painter.fillRect(box, palette.gradient(0, 0, 0, box.height(), palette.MANA, meadow, meadow.darker(125)))
    for top, height, names in (
        (0.02, 0.5, ("peak-1", "peak-snowy-2", "peak-3", "peak-snowy-1", "peak-2")),
        (0.36, 0.24, ("pine-1", "oak-1", "pine-2", "oak-3") * 3),
        (0.34, 0.62, ("castle-2", "castle-4", "castle-3")),
        (0.82, 0.2, ("oak-2", "field-1", "grass", "field-2", "grass", "field-3", "oak-autumn")),
    ):
        _line_up(painter, QRectF(box.left(), box.height() * top, box.width(), box.height() * height), names)


def snowscape(painter: QPainter, box: QRectF) -> None:
    snow = QColor(COLOURS[Terrain.FROZEN])
    painter.fillRect(
        box, palette.gradient(0, 0, 0, box.height(), QColor("#27457A"), palette.MANA, snow, snow)
    )
    for top, height, names in (
        (0.08, 0.5, ("peak-snowy-1", "peak-snowy-2", "peak-snowy-3", "peak-snowy-1")),
        (0.36, 0.6, ("pine-snowy", "castle-4", "pine-snowy")),
        (0.74, 0.28, ("pine-snowy", "drift", "drift", "drift", "drift", "pine-snowy")),
    ):
        _line_up(painter, QRectF(box.left(), box.height() * top, box.width(), box.height() * height), names)
    for flake in range(40):
        side = box.height() * (0.03 + flake % 4 * 0.012)
        place = QRectF(flake * flake * 0.377 % 1 * box.width(), flake * 0.618 % 1 * box.height(), side, side)
        art.paint_icon(painter, "snow", place, palette.WHITE)


def _line_up(painter: QPainter, box: QRectF, sprites: Sequence[str]) -> None:
    for name, place in zip(sprites, _abreast(box, len(sprites), 0.8), strict=True):
        drawing = QSvgRenderer(QByteArray(art.svg_source(f"map/{name}").encode()))
        drawing.setAspectRatioMode(Qt.AspectRatioMode.KeepAspectRatio)
        drawing.render(painter, place)


def clutch(painter: QPainter, box: QRectF) -> None:
    paint_room(painter, "eggs/vault-firelit.jpg", box)
    for breed, place in zip(BREEDS, _abreast(box, len(BREEDS), 0.7), strict=True):
        egg = art.picture(f"eggs/{breed}.png")
        whole = QRectF(QPointF(), egg.size().toSizeF() * (place.width() / egg.width()))
        whole.moveCenter(place.center() + QPointF(0, box.height() * 0.15))
        painter.drawPixmap(whole, egg, QRectF(egg.rect()))


def _abreast(box: QRectF, count: int, share_of_height: float) -> list[QRectF]:
    pitch = box.width() * 0.92 / max(1, count)
    side = min(pitch, box.height() * share_of_height)
    left, top = box.center().x() - pitch * (count - 1) / 2 - side / 2, box.center().y() - side / 2
    return [QRectF(left + place * pitch, top, side, side) for place in range(count)]
