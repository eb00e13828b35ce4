"""Where a unit goes when it explores by itself. It knows no more than its owner's chart."""

from collections.abc import Sequence

import numpy as np

from shared.games.newworld.land.chart import Chart
from shared.games.newworld.land.terrain import WALKABLE, Terrain
from shared.games.newworld.units.paths import Costs
from shared.grid.geometry import Area, distance
from shared.grid.routes import step_cost
from shared.grid.waves import bit_of, last_of, spread, squares_of, steps_into

_MOST_WEIGHED = 24
_DETOUR = 20
"""How many squares farther a ship sails for unknown coast than for unknown sea."""
_NEAR = 12
"""Most ways are shorter, and are found on a small cutting of the chart."""
_LAND, _BLANK = bytes(sorted(WALKABLE)), bytes([Terrain.UNKNOWN])


def way_to_the_unknown(chart: Chart, costs: Costs, start: Area, fellows: Sequence[Area]) -> list[Area]:
    """To the nearest blank square, away from other explorers. A ship prefers to follow the coast."""
    reach = _NEAR + (_DETOUR if costs[Terrain.OCEAN] else 0) + 1
    west, north = max(0, start[0] - reach), max(0, start[1] - reach)
    cut = chart.grid()[north : start[1] + reach + 1, west : start[0] + reach + 1]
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
    terrain, width = chart.terrain, chart.width
    blank = squares_of(terrain, width, _BLANK)
    passable = squares_of(terrain, width, bytes(kind for kind, cost in enumerate(costs) if cost)) & ~blank
    coast = blank & spread(squares_of(terrain, width, _LAND), width) if costs[Terrain.OCEAN] else 0
    waves = [bit_of(start, width)]
    left = passable & ~waves[0]
    found, steps = 0, 0
    while blank and waves[-1] and not (found and (not coast or len(waves) > steps + _DETOUR)):
        reached = spread(waves[-1], width)
        if shore := reached & coast:
            found, steps = shore, len(waves)
            break
        if not found:
            found, steps = reached & blank, len(waves)
        waves.append(reached & left)
        left ^= waves[-1]
    if not found:
        return []
    return _traced(chart, costs, waves[:steps], _loneliest(_weighed(found, width), fellows))


def _loneliest(areas: list[Area], fellows: Sequence[Area]) -> Area:
    """With nobody to keep away from, the west is best: the continent lies there."""
    apart = [0] * len(areas)
    if fellows and len(areas) > 1:
        (x, y), (other_x, other_y) = np.array(areas).T, np.array(fellows).T
        nearest = ((x[:, None] - other_x) ** 2 + (y[:, None] - other_y) ** 2).argmin(axis=1).tolist()
        apart = [distance(area, fellows[other]) for area, other in zip(areas, nearest, strict=True)]
    return max(zip(apart, areas, strict=True), key=lambda each: (each[0], -each[1][0]))[1]


def _weighed(squares: int, width: int) -> list[Area]:
    areas: list[Area] = []
    while squares and len(areas) < _MOST_WEIGHED:
        areas.append(last_of(squares, width))
        squares ^= bit_of(areas[-1], width)
    return areas


def _traced(chart: Chart, costs: Costs, waves: list[int], goal: Area) -> list[Area]:
    """Back from the goal through each wave, by the cheapest square."""
    way = [goal]
    for wave in reversed(waves[1:]):
        x, y = here = way[-1]
        before = [(x + east, y + south) for east, south in steps_into(wave, here, chart.width)]
        way.append(min((step_cost(here, area, costs[chart.terrain_at(area)]), area) for area in before)[1])
    return way[::-1]
