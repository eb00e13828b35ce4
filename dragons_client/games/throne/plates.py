"""Pictures of single squares, for the key and the encyclopedia."""

from functools import lru_cache
from math import ceil

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage, QPainter

from dragons_client.encyclopedia.article import Picture
from dragons_client.games.throne.board.land import paint_land
from dragons_client.games.throne.board.pieces import settlement
from shared.games.throne.terrain import SETTLEMENTS, Terrain


def landscape(*terrains: Terrain) -> Picture:
    """The squares in a row, with open land round them to fill the box."""

    def paint(painter: QPainter, box: QRectF) -> None:
        ratio = painter.device().devicePixelRatioF()
        cell = max(8, round(min(box.height(), box.width() / len(terrains)) * ratio))
        rows = 1 + 2 * ceil((box.height() * ratio / cell - 1.1) / 2)
        image = _squares(terrains, cell, rows)
        place = QRectF(QPointF(), image.size().toSizeF() / ratio)
        place.moveCenter(box.center())
        painter.save()
        painter.setClipRect(box)
        painter.drawImage(place, image)
        painter.restore()

    return paint


@lru_cache(maxsize=24)
def _squares(terrains: tuple[Terrain, ...], cell: int, rows: int) -> QImage:
    width = len(terrains) + 2
    open_land = [Terrain.PLAINS] * (width * (rows // 2) + 1)
    image = paint_land([*open_land, *terrains, *open_land], width, cell)
    with QPainter(image) as painter:
        for column, terrain in enumerate(terrains, 1):
            if terrain in SETTLEMENTS:
                painter.drawImage(column * cell, rows // 2 * cell, settlement(terrain, None, cell))
    return image
