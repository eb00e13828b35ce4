"""Which part of the map a widget shows. Cells begin and end on whole device pixels."""

import math
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF

from dragons_client.mapview.pigment import UNITS_PER_CELL

Cell = tuple[int, int]


@dataclass(frozen=True)
class Camera:
    """`x` and `y` are the middle of the view, in cells. `zoom`, `width` and `height` are in pixels."""

    x: float
    y: float
    zoom: int
    width: int
    height: int
    ratio: float

    @property
    def device_cell(self) -> int:
        return round(self.zoom * self.ratio)

    @property
    def cell(self) -> float:
        return self.device_cell / self.ratio

    @property
    def scale(self) -> float:
        """Pixels to a unit of art."""
        return self.cell / UNITS_PER_CELL

    def point(self, x: float, y: float) -> QPointF:
        """The pixel at a position given in cells."""
        left = round(self.width * self.ratio / 2 - self.x * self.device_cell) / self.ratio
        top = round(self.height * self.ratio / 2 - self.y * self.device_cell) / self.ratio
        return QPointF(left + x * self.cell, top + y * self.cell)

    def middle(self, cell: Cell) -> QPointF:
        return self.point(cell[0] + 0.5, cell[1] + 0.5)

    def rect(self, left: float, top: float, across: float = 1, down: float = 1) -> QRectF:
        return QRectF(self.point(left, top), self.point(left + across, top + down))

    def position(self, point: QPointF) -> tuple[float, float]:
        """The position in cells at a pixel."""
        offset = (point - self.point(0, 0)) / self.cell
        return offset.x(), offset.y()

    def shows(self, x: float, y: float, margin: float) -> bool:
        """Whether a position is in view, or within `margin` cells of it."""
        return (
            abs(x - self.x) <= self.width / self.cell / 2 + margin
            and abs(y - self.y) <= self.height / self.cell / 2 + margin
        )

    def blocks(self, side: int, columns: int, rows: int, margin: int = 0) -> tuple[range, range]:
        """The columns and rows in view, when a map of this size is cut into squares of `side` cells."""
        left, top = self.position(QPointF(0, 0))
        right, bottom = self.position(QPointF(self.width, self.height))

        def span(low: float, high: float, cells: int) -> range:
            last = min(math.ceil(high / side) + margin, math.ceil(cells / side))
            return range(max(0, math.floor(low / side) - margin), last)

        return span(left, right, columns), span(top, bottom, rows)
