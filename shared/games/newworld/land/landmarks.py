"""Long rivers, high peaks and great lakes, as a seat knows them."""

from typing import Literal

from msgspec import Struct

from shared.games.newworld.bounds import Count
from shared.grid.geometry import Area

LandmarkKind = Literal["river", "peak", "lake"]


class KnownLandmark(Struct, frozen=True):
    kind: LandmarkKind
    area: Area
    """A river's source, a peak's summit, the middle of a lake."""
    size: int
    """A river's length or a lake's extent in squares; a peak's height in hundreds of metres."""
    finder: int
    name: str = ""
    """Empty until its finder names it."""


class LandmarkRules(Struct, frozen=True):
    """The points for the first to find one."""

    river: Count
    peak: Count
    lake: Count
