"""The start page's pictures: an atlas painted by the game's own map, and a dragon's portrait."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPainterPath, QPen

from dragons_client.games.talisman.portrait import paint_likeness
from dragons_client.mapview.baking.chunk import bake
from dragons_client.mapview.knowledge import Knowledge
from dragons_client.mapview.sprites import draw_sprite
from dragons_client.theme import palette
from dragons_client.theme.heraldry import Arms, paint_banner, paint_token
from shared.grid.terrain import Terrain

CELL = 96
_CHUNK = 4
_LAND = """
~~~~~~~~~~~**^^^*^^?????
~~~~ff~~~~ff*^^^^nn?????
~~~fff.~~fff.n^^n..ff???
~~~.f..~~ff...n^..fff???
~~~...~~~.....nn...ff???
~~~~n~~~~....f......~~??
~~~~~~~~~~..fff....~~~~?
~~~~~~~~~...fff.%%..~~~?
~~..~~~~~n......%%.n..??
~~.f.~~~~nn...~~..n^dd??
~~~..~~~~~~..~~~~.ddddd?
~~~~~~~~~~~~~~~~~~dddd??
~~~~~~~~~~~~~~~~~~~dd???
~~~~~~~~~~~~~~~~~~~~~???
"""
_KINDS = {
    "?": Terrain.UNKNOWN,
    ".": Terrain.PLAINS,
    "f": Terrain.FOREST,
    "n": Terrain.HILLS,
    "^": Terrain.MOUNTAIN,
    "%": Terrain.SWAMP,
    "d": Terrain.DESERT,
    "*": Terrain.FROZEN,
    "~": Terrain.WATER,
}
_CASTLES = ((11, 7, 4, 0), (12, 3, 2, 0), (18, 3, 3, 2), (19, 10, 4, 1), (12, 9, 1, 0), (16, 6, 2, 3))
"""Each one's column, row, size and owner."""
_FIGURES = (("compass", 15.4, 12.0, 1.5), ("ship", 12.1, 12.5, 1.9), ("wyvern", 22.3, 1.9, 1.8))
_CLOUDS = (("cloud-1", 22.4, 4.4), ("cloud-2", 20.2, 0.8), ("cloud-3", 22.9, 8.8), ("cloud-1", 22.4, 12.4))


def bake_atlas() -> QImage:
    terrain = np.array([[_KINDS[mark] for mark in row] for row in _LAND.split()], np.uint8)
    settled = np.zeros(terrain.shape, bool)
    for x, y, _, _ in _CASTLES:
        settled[y, x] = True
    knowledge = Knowledge(terrain, terrain > 0, settled)
    image = QImage(knowledge.width * CELL, knowledge.height * CELL, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        for top in range(0, knowledge.height, _CHUNK):
            for left in range(0, knowledge.width, _CHUNK):
                painter.drawImage(left * CELL, top * CELL, bake(knowledge.patch(left, top, _CHUNK), CELL))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        _furnish(painter)
    return image


def bake_dragon() -> QImage:
    image = QImage(880, 520, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        paint_likeness(painter, QRectF(image.rect()), "strong", "adult")
    return image


def _furnish(painter: QPainter) -> None:
    for name, across, down, scale in (*_FIGURES, *((*cloud, 1.8) for cloud in _CLOUDS)):
        draw_sprite(painter, name, QPointF(across, down) * CELL, scale)
    for x, y, size, owner in _CASTLES:
        foot = QPointF(x + 0.5, y + 0.7) * CELL
        paint_banner(painter, foot - QPointF(0, 30 + 10 * size), 58, Arms(owner, owner))
        draw_sprite(painter, f"castle-{size}", foot, 2.1)
    flight = QPainterPath(QPointF(12.3, 6.9) * CELL)
    flight.cubicTo(QPointF(13.5, 4.2) * CELL, QPointF(16, 5.6) * CELL, QPointF(17.3, 4.6) * CELL)
    painter.strokePath(flight, QPen(palette.INK, 9, c=Qt.PenCapStyle.RoundCap))
    painter.strokePath(flight, QPen(palette.IVORY, 5, Qt.PenStyle.DashLine, Qt.PenCapStyle.RoundCap))
    for across, down, owner in ((17, 4.3, 0), (17.6, 8.2, 1), (19.2, 4.9, 2)):
        paint_token(painter, QRectF(across * CELL, down * CELL, 62, 62), Arms(owner, owner), badge=True)
