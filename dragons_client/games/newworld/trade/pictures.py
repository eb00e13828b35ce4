"""Trade's illustrations, composed of the game's own art."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from dragons_client.encyclopedia.article import Picture
from dragons_client.games.newworld.drawing.figures import LIVERY
from dragons_client.games.newworld.encyclopedia.plates import OURS, scene, unit
from dragons_client.games.newworld.map.towns import paint_village
from dragons_client.mapview.sprites import draw_sprite
from dragons_client.theme.heraldry import Arms
from shared.games.newworld.land.terrain import Terrain


def freight(name: str, arms: Arms = OURS) -> Picture:
    def paint(painter: QPainter, box: QRectF) -> None:
        scale = min(box.width(), box.height()) / 54
        draw_sprite(painter, name, box.center() + QPointF(0, 20 * scale), scale, (LIVERY, arms.field.name()))

    return paint


def picture_of(subject: str, arms: Arms = OURS) -> Picture:
    """For a kind of partner, or a ``toll``."""
    if subject == "mother":
        return scene(Terrain.OCEAN, [unit("ship", arms=arms)])
    if subject == "tribe":
        return scene(Terrain.FOREST, [paint_village])
    if subject == "colony":
        return scene(Terrain.GRASS, [freight("wagon", arms)])
    if subject == "toll":
        return scene(Terrain.MOUNTAIN, [freight("wagon", arms)])
    return scene(Terrain.RIVER, [freight("crates", arms)])
