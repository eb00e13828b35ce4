"""The known land that is joined to a square, and how far off each part of it lies."""

from bisect import bisect_left

from shared.games.newworld.land.chart import Chart
from shared.games.newworld.land.terrain import WALKABLE
from shared.grid.geometry import Area
from shared.grid.waves import bit_of, spread, squares_of


class Region:
    def __init__(self, chart: Chart, start: Area) -> None:
        self._width = width = chart.width
        land = squares_of(chart.terrain, width, bytes(sorted(WALKABLE)))
        self._within = [bit_of(start, width)]
        """For each number of steps, the squares that are no farther."""
        while (grown := spread(self._within[-1], width) & land | self._within[-1]) != self._within[-1]:
            self._within.append(grown)

    def __contains__(self, area: Area) -> bool:
        return bool(self._within[-1] & bit_of(area, self._width))

    def steps_to(self, area: Area) -> int:
        """From the start."""
        bit = bit_of(area, self._width)
        return bisect_left(self._within, bit, key=bit.__and__)
