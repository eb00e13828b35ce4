"""Where a unit goes when it explores by itself. It knows no more than its owner's chart.

A set of squares is the bits of one number here, so that a search of the whole map takes milliseconds.
"""

from collections.abc import Sequence
from functools import cache

import numpy as np

from shared.games.newworld.chart import Chart
from shared.games.newworld.paths import Costs, cost_of_step
from shared.games.newworld.terrain import WALKABLE, Terrain
from shared.grid.geometry import Area, distance

_MOST_WEIGHED = 24


def way_to_the_unknown(chart: Chart, costs: Costs, start: Area, fellows: Sequence[Area]) -> list[Area]:
    """To the nearest blank square, away from other explorers. A ship follows the coast while there is any."""
    blank = _squares(chart, [Terrain.UNKNOWN])
    passable = _squares(chart, [kind for kind in Terrain if kind and costs[kind]])
    coast = blank & _spread(chart, _squares(chart, list(WALKABLE))) if costs[Terrain.OCEAN] else 0
    for wanted in (coast, blank):
        waves = [1 << chart.index(start)]
        left = passable & ~waves[0]
        while wanted and waves[-1]:
            reached = _spread(chart, waves[-1])
            if found := reached & wanted:
                goal = max(_areas(chart, found), key=lambda area: _loneliness(area, fellows))
                return _traced(chart, costs, waves, goal)
            waves.append(reached & left)
            left ^= waves[-1]
    return []


def _loneliness(area: Area, fellows: Sequence[Area]) -> tuple[int, int]:
    """With nobody to keep away from, the west is best: the continent lies there."""
    return min((distance(area, other) for other in fellows), default=0), -area[0]


def _traced(chart: Chart, costs: Costs, waves: list[int], goal: Area) -> list[Area]:
    way = [goal]
    for wave in reversed(waves[1:]):
        before = [area for area in chart.around(way[-1], 1) if wave >> chart.index(area) & 1]
        way.append(min(before, key=lambda area: cost_of_step(chart, costs, way[-1], area)))
    return way[::-1]


def _squares(chart: Chart, kinds: list[Terrain]) -> int:
    flags = chart.terrain.translate(bytes(kind in kinds for kind in range(len(Terrain))).ljust(256, b"\0"))
    return int.from_bytes(np.packbits(np.frombuffer(flags, np.uint8), bitorder="little").tobytes(), "little")


def _spread(chart: Chart, squares: int) -> int:
    """With their eight neighbours, and perhaps some bits beyond the last row."""
    but_west, but_east = _without_edges(chart.width, chart.height)
    row = squares | (squares & but_west) >> 1 | (squares & but_east) << 1
    return row | row >> chart.width | row << chart.width


@cache
def _without_edges(width: int, height: int) -> tuple[int, int]:
    inner = "1" * (width - 1)
    return int((inner + "0") * height, 2), int(("0" + inner) * height, 2)


def _areas(chart: Chart, squares: int) -> list[Area]:
    areas: list[Area] = []
    while squares and len(areas) < _MOST_WEIGHED:
        last = squares.bit_length() - 1
        squares ^= 1 << last
        areas.append((last % chart.width, last // chart.width))
    return areas
