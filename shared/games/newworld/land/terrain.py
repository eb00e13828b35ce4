"""The kinds of land, and the rules for crossing them. A map is one byte a square, row by row."""

from enum import IntEnum
from functools import lru_cache
from typing import Annotated

from msgspec import Meta, Struct

Cost = Annotated[int, Meta(ge=1, le=1000)]


class Terrain(IntEnum):
    UNKNOWN = 0
    GRASS = 1
    FOREST = 2
    JUNGLE = 3
    MOUNTAIN = 4
    DESERT = 5
    FROZEN = 6
    RIVER = 7
    """Walked along and forded. A river's squares meet side to side."""
    LAKE = 8
    """Neither walked nor sailed."""
    OCEAN = 9


FLAT = frozenset({Terrain.GRASS, Terrain.FOREST, Terrain.JUNGLE, Terrain.DESERT, Terrain.FROZEN})
"""What can be built on."""
WALKABLE = FLAT | {Terrain.MOUNTAIN, Terrain.RIVER}


class TerrainRules(Struct, frozen=True):
    """The movement that it takes to enter a square of each kind. A diagonal step takes two fifths more."""

    unknown: Cost
    """What a path reckons with where the chart is blank."""
    grass: Cost
    forest: Cost
    jungle: Cost
    mountain: Cost
    desert: Cost
    frozen: Cost
    river: Cost
    ocean: Cost

    def costs(self, *, afloat: bool) -> tuple[int, ...]:
        """By terrain, for a ship or for a unit on foot; 0 where it cannot go."""
        return _costs(self, afloat)


@lru_cache(maxsize=16)
def _costs(rules: TerrainRules, afloat: bool) -> tuple[int, ...]:
    if afloat:
        return tuple(rules.ocean if kind in (Terrain.OCEAN, Terrain.UNKNOWN) else 0 for kind in Terrain)
    barred = (Terrain.LAKE, Terrain.OCEAN)
    return tuple(0 if kind in barred else getattr(rules, kind.name.lower()) for kind in Terrain)
