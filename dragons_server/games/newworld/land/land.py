"""The true land of one game. It never leaves the server."""

from msgspec import Struct, field

from shared.games.newworld.land.chart import Squares
from shared.games.newworld.land.landmarks import LandmarkKind
from shared.grid.geometry import Area


class Landmark(Struct):
    kind: LandmarkKind
    area: Area
    """The square that must be seen to find it."""
    size: int
    finder: int | None = None
    name: str = ""


class Land(Squares):
    gold: bytes
    """How rich each square is in gold, from 0 (none) to 3."""
    landmarks: list[Landmark] = field(default_factory=list)
    starts: list[Area] = field(default_factory=list)
    """One for each seat, at sea to the east, from north to south."""
    tribe_sites: list[Area] = field(default_factory=list)

    def gold_at(self, area: Area) -> int:
        return self.gold[self.index(area)]
