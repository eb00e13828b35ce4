"""One chunk's pixels: where each lies in the world, and which point of the cell grid it shows.

Every field is read through the same displacement, so square cells get natural outlines that agree.
"""

from functools import cached_property

import numpy as np

from dragons_client.mapview.knowledge import MARGIN, Patch
from dragons_client.mapview.noise import Floats, noise
from dragons_client.mapview.pigment import UNITS_PER_CELL, Mask, depth_inside, soften

_WARP = 0.31
_SOFTNESS = 0.22


class Reading:
    """Interpolates a sheet's fields at fixed points."""

    def __init__(self, sheet: "Sheet", xs: Floats, ys: Floats) -> None:
        self._side = len(sheet.patch.terrain) * sheet.samples
        across = np.clip((xs - sheet.patch.left) * sheet.samples - 0.5, 0, self._side - 1.01)
        down = np.clip((ys - sheet.patch.top) * sheet.samples - 0.5, 0, self._side - 1.01)
        column, row = np.floor(across), np.floor(down)
        self._across, self._down = across - column, down - row
        self._index = (row * self._side + column).astype(np.intp)

    def of(self, field: Floats) -> Floats:
        flat = field.ravel()
        upper, lower = flat.take(self._index), flat[self._side :].take(self._index)
        upper += (flat[1:].take(self._index) - upper) * self._across
        lower += (flat[self._side + 1 :].take(self._index) - lower) * self._across
        values: Floats = upper + (lower - upper) * self._down
        return values


class Sheet:
    def __init__(self, patch: Patch, cell: int) -> None:
        self.patch = patch
        self.cell = cell
        self.scale = cell / UNITS_PER_CELL
        self.samples = min(10, max(2, cell // 4))
        self.cells = len(patch.terrain) - 2 * MARGIN
        self.side = self.cells * cell
        self.left, self.top = patch.left + MARGIN, patch.top + MARGIN
        steps = (np.arange(self.side) + 0.5) / cell
        self.xs: Floats = (self.left + steps).astype(np.float32)
        self.ys: Floats = (self.top + steps).astype(np.float32)
        self._warps = noise(1, 0.8, 0.8), noise(2, 0.8, 0.8)

    def soft(self, mask: Mask, softness: float = _SOFTNESS) -> Floats:
        return soften(mask, self.samples, softness)

    def noise(self, seed: int, size: float, roughness: float, squash: float = 1) -> Floats:
        return noise(seed, size, roughness).over(self.xs, self.ys * squash)

    @cached_property
    def cover(self) -> dict[int, Floats]:
        """A soft field for each terrain in the patch."""
        codes = self.patch.terrain
        return {code: self.soft(codes == code) for code in sorted(set(codes.ravel().tolist())) if code}

    @cached_property
    def inland(self) -> Floats:
        """A field of units from the coast, negative at sea."""
        return depth_inside(~self.patch.wet, self.samples, _SOFTNESS)

    @cached_property
    def clearings(self) -> Floats:
        return self.soft(self.patch.cleared | (self.patch.streams[0] > 0))

    @cached_property
    def pixels(self) -> Reading:
        east, south = (warp.over(self.xs, self.ys) * _WARP for warp in self._warps)
        return Reading(self, self.xs + east, self.ys[:, None] + south)

    def points(self, xs: Floats, ys: Floats) -> Reading:
        east, south = (warp.at(xs, ys) * _WARP for warp in self._warps)
        return Reading(self, xs + east, ys + south)
