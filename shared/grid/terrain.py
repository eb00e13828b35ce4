"""The kinds of land. A map is one byte an area, row by row, holding these values."""

from enum import IntEnum


class Terrain(IntEnum):
    UNKNOWN = 0
    PLAINS = 1
    FOREST = 2
    HILLS = 3
    MOUNTAIN = 4
    SWAMP = 5
    DESERT = 6
    FROZEN = 7
    WATER = 8


WATER = Terrain.WATER.value
"""For inner loops, where looking up a member of an enum is slow."""
