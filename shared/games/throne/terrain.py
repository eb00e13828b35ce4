"""What a square can be."""

from enum import StrEnum


class Terrain(StrEnum):
    PLAINS = "plains"
    TOWN = "town"
    CITY = "city"
    FOREST = "forest"
    MOUNTAIN = "mountain"
    SWAMP = "swamp"
    CRAG = "crag"


SETTLEMENTS = (Terrain.TOWN, Terrain.CITY)
