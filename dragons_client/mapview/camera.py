"""Which part of the map a widget shows. Cells begin and end on whole device pixels."""

import math
from dataclasses import dataclass
from functools import cached_property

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
    part: tuple[float, float, float, float] | None = None
    """The left, top, width and height of what is being painted, if not all. Only that counts as in view."""

    @cached_property
    def device_cell(self) -> int:
        return round(self.zoom * self.ratio)

    @cached_property
    def cell(self) -> float:
        return self.device_cell / self.ratio

    @cached_property
    def scale(self) -> float:
        """Pixels to a unit of art."""
        return self.cell / UNITS_PER_CELL

    @cached_property
    def visible(self) -> QRectF:
        return QRectF(*self.part or (0, 0, self.width, self.height))

    @cached_property
    def _origin(self) -> tuple[float, float]:
        left = round(self.width * self.ratio / 2 - self.x * self.device_cell) / self.ratio
        top = round(self.height * self.ratio / 2 - self.y * self.device_cell) / self.ratio
        return left, top

    @cached_property
    def bounds(self) -> tuple[float, float, float, float]:
        """The left, top, right and bottom of what is in view, in cells."""
        return *self.position(self.visible.topLeft()), *self.position(self.visible.bottomRight())

    def point(self, x: float, y: float) -> QPointF:
        """The pixel at a position given in cells."""
        left, top = self._origin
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
        left, top, right, bottom = self.bounds
        return left - margin <= x <= right + margin and top - margin <= y <= bottom + margin

    def blocks(self, side: int, columns: int, rows: int, margin: int = 0) -> tuple[range, range]:
        """The columns and rows in view, when a map of this size is cut into squares of `side` cells."""
        left, top, right, bottom = self.bounds

        def span(low: float, high: float, cells: int) -> range:
            last = min(math.ceil(high / side) + margin, math.ceil(cells / side))
            return range(max(0, math.floor(low / side) - margin), last)

        return span(left, right, columns), span(top, bottom, rows)
