"""The chart, baked in tiles round the window, a few in each frame."""

from itertools import product
from math import ceil, floor

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QImage, QPainter

from dragons_client.games.skysiege.sky.chart import paint_chart, paint_dusk
from dragons_client.games.skysiege.sky.lens import Lens
from dragons_client.theme import palette
from shared.games.skysiege.sky_map import SkyMap

_WIDTH, _HEIGHT = 384, 96
"""Long rows are copied faster than short ones."""
_AHEAD, _BEHIND = 150, 200
"""Tiles are baked this many pixels beyond the window, and kept this many."""
_BAKED_A_FRAME = 3
"""After a jump of the camera. The other tiles show plain dusk until their turn."""

Cell = tuple[int, int]


class Backdrop:
    def __init__(self, sky: SkyMap, scale: float) -> None:
        self.sky, self.scale = sky, scale
        self.whole = False
        """Whether the last frame had all its tiles."""
        self._tiles: dict[Cell, QImage] = {}

    def paint(self, lens: Lens, *, at_once: bool) -> None:
        seen = _cells(lens, 0)
        missing = [cell for cell in seen if cell not in self._tiles]
        most = len(missing) if at_once else _BAKED_A_FRAME
        wanted = missing[:most] or [cell for cell in _cells(lens, _AHEAD) if cell not in self._tiles][:1]
        if wanted:
            kept = self._tiles.keys() & _cells(lens, _BEHIND)
            self._tiles = {cell: self._tiles[cell] for cell in kept} | {c: self._bake(c) for c in wanted}
        self.whole = len(missing) <= most
        painter, left, top = lens.painter, round(lens.sun.real), round(lens.sun.imag)
        if not self.whole:
            painter.fillRect(QRect(0, 0, lens.width, lens.height), palette.TABLE)
            painter.save()
            painter.translate(left, top)
            painter.scale(self.scale, self.scale)
            paint_dusk(painter, self.sky)
            painter.restore()
        for column, row in seen:
            if (tile := self._tiles.get((column, row))) is not None:
                painter.drawImage(left + column * _WIDTH, top + row * _HEIGHT, tile)

    def _bake(self, cell: Cell) -> QImage:
        tile = QImage(_WIDTH, _HEIGHT, QImage.Format.Format_RGB32)
        width, height = _WIDTH / self.scale, _HEIGHT / self.scale
        part = QRectF(cell[0] * width, cell[1] * height, width, height)
        tile.fill(palette.TABLE)
        with QPainter(tile) as painter:
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            painter.scale(self.scale, self.scale)
            painter.translate(-part.topLeft())
            paint_chart(painter, self.sky, part)
        return tile


def _cells(lens: Lens, margin: int) -> list[Cell]:
    def span(origin: float, length: int, side: int) -> range:
        return range(floor((-origin - margin) / side), ceil((length - origin + margin) / side))

    return list(product(span(lens.sun.real, lens.width, _WIDTH), span(lens.sun.imag, lens.height, _HEIGHT)))
