"""What a seat knows of the land."""

from collections.abc import Collection
from typing import Self

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from shared.games.newworld.land.terrain import Terrain
from shared.grid.geometry import Area, Mask, areas_around
from shared.grid.size import Side

_BY_BYTE = tuple(Terrain)


class Squares(Struct):
    """A map of terrain, be it the true one or a seat's."""

    width: Side
    height: Side
    terrain: bytes

    def holds(self, area: Area) -> bool:
        return 0 <= area[0] < self.width and 0 <= area[1] < self.height

    def index(self, area: Area) -> int:
        return area[1] * self.width + area[0]

    def terrain_at(self, area: Area) -> Terrain:
        """Unknown beyond the edge."""
        x, y = area
        inside = 0 <= x < self.width and 0 <= y < self.height
        return _BY_BYTE[self.terrain[y * self.width + x]] if inside else Terrain.UNKNOWN

    def square(self, west: int, north: int, side: int) -> bytes:
        """The terrain of a block, row by row, as far as it is on the map."""
        width, terrain, block = self.width, self.terrain, b""
        first, last = max(0, west), max(0, min(width, west + side))
        for row in range(max(0, north) * width, (north + side) * width, width):
            block += terrain[row + first : row + last]
        return block

    def grid(self) -> NDArray[np.uint8]:
        """The terrain, indexed ``[y, x]``. It cannot be written to."""
        return np.frombuffer(self.terrain, np.uint8).reshape(self.height, self.width)

    def mask(self, kinds: Collection[Terrain]) -> Mask:
        return np.asarray(np.array([kind in kinds for kind in Terrain])[self.grid()])

    def around(self, centre: Area, radius: int) -> list[Area]:
        """Nearest first, the centre included. A radius of 1 takes in all eight neighbours."""
        return areas_around(centre, radius, self.width, self.height)


class Chart(Squares):
    @classmethod
    def blank(cls, width: int, height: int) -> Self:
        return cls(width, height, bytes(width * height))
