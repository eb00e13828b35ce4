"""The border of the land round a place, as a mapmaker inks it: a broken line, washed on its inner side."""

from collections.abc import Callable, Collection
from functools import cached_property
from math import floor

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QTransform

from dragons_client.mapview.camera import Camera, Cell
from dragons_client.theme import palette
from dragons_client.theme.palette import round_pen
from shared.grid.geometry import distance

_DOTS, _CHAIN = (0.3, 9), (9, 5, 0.5, 5)
_ROUNDING = 0.3
_INSET, _WASH = 0.04, 0.2


class Border:
    def __init__(
        self, centre: Cell, radius: int, colour: QColor, shown: Callable[[Cell], bool], *, dotted: bool
    ) -> None:
        """It is drawn only along the cells that are `shown`."""
        self._centre, self._radius, self._shown = centre, radius, shown
        self._colour, self._dotted = colour, dotted

    @cached_property
    def _paths(self) -> list[QPainterPath]:
        (x, y), span = self._centre, range(-self._radius, self._radius + 1)
        square = ((x + east, y + south) for south in span for east in span)
        cells = [cell for cell in square if distance(cell, self._centre) <= self._radius]
        return [_path(cells, self._shown, inset) for inset in (_INSET, _INSET + _WASH / 2)]

    def draw(self, painter: QPainter, camera: Camera) -> None:
        if not camera.shows(*self._centre, self._radius + 2):
            return
        origin = camera.point(0, 0)
        line, band = map(QTransform(camera.cell, 0, 0, camera.cell, origin.x(), origin.y()).map, self._paths)
        wash = round_pen(palette.faded(self._colour, 0.24), _WASH * camera.cell)
        wash.setCapStyle(Qt.PenCapStyle.FlatCap)
        painter.strokePath(band, wash)
        scale = min(1.3, max(0.55, camera.scale))
        core = 3.2 if self._dotted else 1.8
        for colour, width in ((palette.faded(palette.IVORY, 0.5), core + 1.6), (self._colour, core)):
            pen = round_pen(colour, width * scale)
            pen.setDashPattern([length / width for length in (_DOTS if self._dotted else _CHAIN)])
            painter.strokePath(line, pen)


def _path(cells: Collection[Cell], shown: Callable[[Cell], bool], inset: float) -> QPainterPath:
    """Walks clockwise round each edge. A side is a cell's middle, and the way out through that side."""
    inside = {complex(x + 0.5, y + 0.5) for x, y in cells}
    middles = (complex(x + 0.5, y + 0.5) for x, y in cells)
    sides = dict.fromkeys((at, out) for at in middles for out in (1, 1j, -1, -1j) if at + out not in inside)
    path, reach = QPainterPath(), 0.5 - inset
    while sides:
        (at, out), drawing = next(iter(sides)), False
        while (at, out) in sides:
            del sides[at, out]
            along, start = out * 1j, at + out * reach
            if at + along not in inside:
                after, turned, corner = at, along, start + along * reach
            elif at + along + out in inside:
                after, turned, corner = at + along + out, -along, start + along * (1 - reach)
            else:
                after, turned, corner = at + along, out, start + along / 2
            was_drawing, drawing = drawing, all(shown((floor(c.real), floor(c.imag))) for c in (at, after))
            if drawing:
                end = after + turned * reach
                bend, straight = corner - along * _ROUNDING, corner + turned * 1j * _ROUNDING
                if not was_drawing:
                    path.moveTo(start.real, start.imag)
                if turned != out:
                    path.lineTo(bend.real, bend.imag)
                    path.quadTo(corner.real, corner.imag, straight.real, straight.imag)
                path.lineTo(end.real, end.imag)
            at, out = after, turned
    return path
