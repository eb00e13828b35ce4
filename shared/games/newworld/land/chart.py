"""What a seat knows of the land."""

from typing import Self

from msgspec import Struct

from shared.games.newworld.land.terrain import Terrain
from shared.grid.geometry import Area, areas_around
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

    def around(self, centre: Area, radius: int) -> list[Area]:
        """Nearest first, the centre included. A radius of 1 takes in all eight neighbours."""
        return areas_around(centre, radius, self.width, self.height)


class Chart(Squares):
    @classmethod
    def blank(cls, width: int, height: int) -> Self:
        return cls(width, height, bytes(width * height))
