"""The border of a set of cells as a mapmaker inks it: a rounded line, with a wash along its inner side."""

from collections.abc import Callable, Collection

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QTransform

from dragons_client.mapview.camera import Camera, Cell
from dragons_client.mapview.lettering import round_pen
from dragons_client.theme import palette

_DOTS, _CHAIN = (0.3, 9), (9, 5, 0.5, 5)
_ROUNDING = 0.3
_INSET, _WASH = 0.04, 0.2


class Border:
    def __init__(
        self, cells: Collection[Cell], colour: QColor, shown: Callable[[Cell], bool], dotted: bool
    ) -> None:
        """It is drawn only along the cells that are `shown`."""
        self._colour, self._dotted = colour, dotted
        self._line, self._wash = _path(cells, shown, _INSET), _path(cells, shown, _INSET + _WASH / 2)

    def draw(self, painter: QPainter, camera: Camera) -> None:
        origin = camera.point(0, 0)
        placed = QTransform(camera.cell, 0, 0, camera.cell, origin.x(), origin.y())
        if (
            not placed.mapRect(self._line.controlPointRect())
            .adjusted(-9, -9, 9, 9)
            .intersects(camera.visible)
        ):
            return
        wash = round_pen(palette.faded(self._colour, 0.24), _WASH * camera.cell)
        wash.setCapStyle(Qt.PenCapStyle.FlatCap)
        painter.strokePath(placed.map(self._wash), wash)
        line, scale = placed.map(self._line), min(1.3, max(0.55, camera.scale))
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
            was_drawing, drawing = drawing, all(shown((int(c.real), int(c.imag))) for c in (at, after))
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
