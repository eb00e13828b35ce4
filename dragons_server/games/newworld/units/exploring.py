"""Where a unit goes when it explores by itself. It knows no more than its owner's chart.

A set of squares is the bits of one number here, so that a search of the whole map takes milliseconds.
"""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from shared.games.newworld.land.chart import Chart
from shared.games.newworld.land.terrain import WALKABLE, Terrain
from shared.games.newworld.units.paths import Costs
from shared.grid.geometry import BEARINGS, Area, distance
from shared.grid.routes import DIAGONAL, STRAIGHT

_MOST_WEIGHED = 24
_DETOUR = 20
"""How many squares farther a ship sails for unknown coast than for unknown sea."""
_NEAR = 12
"""Most ways are shorter, and are found on a small cutting of the chart."""
_WALKABLE = tuple(kind in WALKABLE for kind in Terrain)
_BLANK = tuple(kind == Terrain.UNKNOWN for kind in Terrain)


def way_to_the_unknown(chart: Chart, costs: Costs, start: Area, fellows: Sequence[Area]) -> list[Area]:
    """To the nearest blank square, away from other explorers. A ship prefers to follow the coast."""
    reach = _NEAR + (_DETOUR if costs[Terrain.OCEAN] else 0) + 1
    west, north = max(0, start[0] - reach), max(0, start[1] - reach)
    grid = np.frombuffer(chart.terrain, np.uint8).reshape(chart.height, chart.width)
    cut = grid[north : start[1] + reach + 1, west : start[0] + reach + 1]
    way = _way(
        Chart(cut.shape[1], cut.shape[0], cut.tobytes()),
        costs,
        (start[0] - west, start[1] - north),
        [(x - west, y - north) for x, y in fellows],
    )
    if 0 < len(way) <= _NEAR:
        return [(x + west, y + north) for x, y in way]
    return _way(chart, costs, start, fellows)


def _way(chart: Chart, costs: Costs, start: Area, fellows: Sequence[Area]) -> list[Area]:
    blank = _squares(chart, _BLANK)
    passable = _squares(chart, costs) & ~blank
    coast = blank & _spread(chart, _squares(chart, _WALKABLE)) if costs[Terrain.OCEAN] else 0
    waves = [1 << chart.index(start)]
    left = passable & ~waves[0]
    found, steps = 0, 0
    while blank and waves[-1] and not (found and (not coast or len(waves) > steps + _DETOUR)):
        reached = _spread(chart, waves[-1])
        if shore := reached & coast:
            found, steps = shore, len(waves)
            break
        if not found:
            found, steps = reached & blank, len(waves)
        waves.append(reached & left)
        left ^= waves[-1]
    if not found:
        return []
    return _traced(chart, costs, waves[:steps], _loneliest(_areas(chart, found), fellows))


def _loneliest(areas: list[Area], fellows: Sequence[Area]) -> Area:
    """With nobody to keep away from, the west is best: the continent lies there."""
    apart = [0] * len(areas)
    if fellows and len(areas) > 1:
        (x, y), (other_x, other_y) = np.array(areas).T, np.array(fellows).T
        nearest = ((x[:, None] - other_x) ** 2 + (y[:, None] - other_y) ** 2).argmin(axis=1).tolist()
        apart = [distance(area, fellows[other]) for area, other in zip(areas, nearest, strict=True)]
    return max(zip(apart, areas, strict=True), key=lambda each: (each[0], -each[1][0]))[1]


def _traced(chart: Chart, costs: Costs, waves: list[int], goal: Area) -> list[Area]:
    """Back from the goal through each wave, by the cheapest square."""
    way, width = [goal], chart.width
    for wave in reversed(waves[1:]):
        x, y = way[-1]
        first = max(0, (y - 1) * width + x - 1)
        near = wave >> first & (1 << 2 * width + 3) - 1
        before = [
            (costs[chart.terrain[index]] * (DIAGONAL if dx and dy else STRAIGHT), (x + dx, y + dy))
            for dx, dy in BEARINGS.values()
            if 0 <= x + dx < width and (index := (y + dy) * width + x + dx) >= 0 and near >> index - first & 1
        ]
        way.append(min(before)[1])
    return way[::-1]


def _squares(chart: Chart, wanted: Sequence[int]) -> int:
    """``wanted`` is indexed by terrain."""
    table = bytes(map(bool, wanted)).ljust(256, b"\0")
    flags = np.frombuffer(chart.terrain.translate(table), np.uint8)
    return int.from_bytes(np.packbits(flags, bitorder="little").tobytes(), "little")


def _spread(chart: Chart, squares: int) -> int:
    """With their eight neighbours, and perhaps some bits beyond the last row."""
    but_west, but_east = _without_edges(chart.width, chart.height)
    row = squares | (squares & but_west) >> 1 | (squares & but_east) << 1
    return row | row >> chart.width | row << chart.width


@lru_cache(maxsize=256)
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
