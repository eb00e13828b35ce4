"""Pictures of the board's land, for the key and the encyclopedia."""

from functools import lru_cache
from math import ceil

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage, QPainter

from dragons_client.encyclopedia.article import Picture
from dragons_client.games.throne.board.land import paint_land
from dragons_client.games.throne.board.pieces import crown, settlement
from shared.games.throne.terrain import SETTLEMENTS, Terrain

_SIGNS = dict(zip(".tCf^~#", Terrain, strict=True))


def portrait(terrain: Terrain) -> Picture:
    """One square, in open land."""
    return _picture((Terrain.PLAINS, terrain, Terrain.PLAINS), 3)


def landscape(drawing: str) -> Picture:
    """Rows of signs, with a space between two rows."""
    rows = drawing.split()
    return _picture(tuple(_SIGNS[sign] for sign in "".join(rows)), len(rows[0]))


def _picture(terrain: tuple[Terrain, ...], width: int) -> Picture:
    def paint(painter: QPainter, box: QRectF) -> None:
        ratio = painter.device().devicePixelRatioF()
        image = _land(
            terrain, width, ceil(max(box.width() / width, box.height() * width / len(terrain)) * ratio)
        )
        shown = QRectF(QPointF(), box.size() * ratio)
        shown.moveCenter(QRectF(image.rect()).center())
        painter.drawImage(box, image, shown)

    return paint


@lru_cache(maxsize=24)
def _land(terrain: tuple[Terrain, ...], width: int, cell: int) -> QImage:
    image = paint_land(terrain, width, cell)
    with QPainter(image) as painter:
        for square, kind in enumerate(terrain):
            corner = QPointF(square % width, square // width) * cell
            if kind in SETTLEMENTS:
                painter.drawImage(corner, settlement(kind, None, cell))
            if kind is Terrain.CITY:
                painter.drawImage(corner, crown(cell))
    return image
