"""The odds of gold, which the land is made by and a seat may reckon with."""

from math import prod

from shared.games.newworld.colonies.colony import Colony
from shared.games.newworld.colonies.sites import Country, building_at, unprospected
from shared.games.newworld.land.terrain import Terrain
from shared.grid.geometry import Area

# Flat squares in a thousand that hold gold.
GOLD_ANYWHERE, GOLD_BY_MOUNTAINS, GOLD_BY_RIVERS = 20, 160, 80


def odds_of_gold(country: Country, colony: Colony, area: Area) -> int:
    """The percent chance that prospecting at ``area`` finds any where a mine could stand."""
    searched = [
        each for each in unprospected(country, colony, area) if not building_at(country.rules, colony, each)
    ]
    barren = prod(1000 - _in_a_thousand(country, square) for square in searched)
    return int(100 - (200 * barren // 1000 ** len(searched) + 1) // 2)


def _in_a_thousand(country: Country, area: Area) -> int:
    near = [country.squares.terrain_at(each) for each in country.squares.around(area, 1)]
    return (
        GOLD_ANYWHERE
        + GOLD_BY_MOUNTAINS * (Terrain.MOUNTAIN in near)
        + GOLD_BY_RIVERS * (Terrain.RIVER in near)
    )
