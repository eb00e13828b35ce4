"""The chart round the window, baked in tiles, a few in each frame.

The tiles lie in one picture that wraps round at its edges, as long rows are copied faster than short ones.
"""

from itertools import product
from math import ceil, floor

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from dragons_client.games.skysiege.sky.chart import paint_chart, paint_dusk
from dragons_client.games.skysiege.sky.lens import Lens
from dragons_client.theme import palette
from shared.games.skysiege.sky_map import SkyMap

_WIDTH, _HEIGHT = 256, 96
_AHEAD = 100
"""Tiles are baked this many pixels beyond the window."""
_BAKED_AHEAD = 2
_BAKED_A_FRAME = 4
"""After a jump of the camera. The other tiles show plain dusk until their turn."""

Cell = tuple[int, int]


class Backdrop:
    def __init__(self, sky: SkyMap, scale: float) -> None:
        self.sky, self.scale = sky, scale
        self.whole = False
        """Whether the last frame had all its tiles."""
        self._picture = QImage()
        self._columns = self._rows = 0
        self._held: dict[Cell, Cell] = {}
        """The cell of the chart that is baked in each cell of the picture."""
        self._plain: dict[Cell, Cell] = {}
        """The same for those that show only dusk."""
        self._ready: tuple[range, range] | None = None
        """Columns and rows in which nothing is left to bake."""

    def paint(self, lens: Lens, *, at_once: bool, at_leisure: bool) -> None:
        """Only a frame that is ``at_leisure`` bakes ahead."""
        self._fit(lens)
        if _spans(lens, _AHEAD) != self._ready:
            self._catch_up(lens, at_once, at_leisure)
        width, height = self._columns * _WIDTH, self._rows * _HEIGHT
        left, top = round(lens.sun.real) % width, round(lens.sun.imag) % height
        for x, y in product((left - width, left), (top - height, top)):
            lens.painter.drawImage(x, y, self._picture)

    def _fit(self, lens: Lens) -> None:
        columns = ceil((lens.width + 2 * _AHEAD) / _WIDTH) + 1
        rows = ceil((lens.height + 2 * _AHEAD) / _HEIGHT) + 1
        if (columns, rows) != (self._columns, self._rows):
            self._picture = QImage(columns * _WIDTH, rows * _HEIGHT, QImage.Format.Format_RGB32)
            self._columns, self._rows, self._held, self._plain, self._ready = columns, rows, {}, {}, None

    def _catch_up(self, lens: Lens, at_once: bool, at_leisure: bool) -> None:
        missing = self._missing(_spans(lens, 0))
        most = len(missing) if at_once else _BAKED_A_FRAME
        for cell in missing[:most]:
            self._bake(cell, plain=False)
        for cell in missing[most:]:
            if self._plain.get(self._slot(cell)) != cell:
                self._bake(cell, plain=True)
        self.whole, self._ready = len(missing) <= most, None
        if at_leisure and not missing:
            ahead = _spans(lens, _AHEAD)
            wanted = self._missing(ahead)
            for cell in wanted[:_BAKED_AHEAD]:
                self._bake(cell, plain=False)
            self._ready = None if wanted else ahead

    def _missing(self, spans: tuple[range, range]) -> list[Cell]:
        baked = set(self._held.values())
        return [cell for cell in product(*spans) if cell not in baked]

    def _slot(self, cell: Cell) -> Cell:
        return cell[0] % self._columns, cell[1] % self._rows

    def _bake(self, cell: Cell, *, plain: bool) -> None:
        tile = QImage(_WIDTH, _HEIGHT, QImage.Format.Format_RGB32)
        width, height = _WIDTH / self.scale, _HEIGHT / self.scale
        part = QRectF(cell[0] * width, cell[1] * height, width, height)
        tile.fill(palette.TABLE)
        with QPainter(tile) as painter:
            painter.scale(self.scale, self.scale)
            painter.translate(-part.topLeft())
            if plain:
                paint_dusk(painter, self.sky)
            else:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
                paint_chart(painter, self.sky, part)
        column, row = slot = self._slot(cell)
        with QPainter(self._picture) as painter:
            painter.drawImage(column * _WIDTH, row * _HEIGHT, tile)
        (self._held if plain else self._plain).pop(slot, None)
        (self._plain if plain else self._held)[slot] = cell


def _spans(lens: Lens, margin: int) -> tuple[range, range]:
    def span(origin: float, length: int, side: int) -> range:
        return range(floor((-origin - margin) / side), ceil((length - origin + margin) / side))

    return span(lens.sun.real, lens.width, _WIDTH), span(lens.sun.imag, lens.height, _HEIGHT)
