"""Where the rain goes. Every square drains to a neighbour, and so in the end to the ocean."""

from heapq import heapify, heappop, heappush
from typing import NamedTuple

import numpy as np

from dragons_server.games.fields import Field, lowest
from dragons_server.games.newworld.land.regions import beside, mask_of, regions
from dragons_server.games.newworld.land.relief import Relief
from shared.grid.geometry import Mask

_LAKE_PERCENT = 2
_SMALLEST_LAKE = 3
_SHORTEST_RIVER = 4


class Waters(NamedTuple):
    lakes: Mask
    rivers: list[list[int]]
    """Each from its source to its last square before a lake, the ocean or a longer river."""
    level: Field
    """The height once every hollow has filled. It never rises along a river."""


def waters_of(relief: Relief) -> Waters:
    drains, level = _drainage(relief)
    dry = ~relief.ocean & ~relief.lakes
    lakes = relief.lakes.copy()
    for hollow in regions(lowest(relief.height - level, dry, _LAKE_PERCENT)):
        if len(hollow) >= _SMALLEST_LAKE:
            lakes |= mask_of(hollow, lakes)
    return Waters(lakes, _rivers(drains, relief.ocean | lakes), level)


def _drainage(relief: Relief) -> tuple[dict[int, int], Field]:
    """Floods the land from the coast, lowest first. A square is listed after the one that it drains to."""
    width, size = relief.ocean.shape[1], relief.ocean.size
    heights, reached = relief.height.ravel().tolist(), relief.ocean.ravel().tolist()
    level = heights.copy()
    sea_level = min(heights)
    shore = [(sea_level, square) for square in np.flatnonzero(relief.ocean).tolist()]
    for _, square in shore:
        level[square] = sea_level
    heapify(shore)
    drains = {}
    while shore:
        square = heappop(shore)[1]
        for other in beside(square, width, size):
            if not reached[other]:
                reached[other], drains[other] = True, square
                level[other] = max(heights[other], level[square])
                heappush(shore, (heights[other], other))
    return drains, np.array(level, np.int64).reshape(relief.ocean.shape)


def _rivers(drains: dict[int, int], water: Mask) -> list[list[int]]:
    width, is_wet = water.shape[1], water.ravel().tolist()
    catchment = 10 + min(water.shape) // 5
    rain, length = [1] * water.size, [0] * water.size
    for square, below in reversed(drains.items()):
        rain[below] += rain[square]
    for square, below in drains.items():
        length[square] = 0 if is_wet[square] else length[below] + 1

    rivers: list[list[int]] = []
    flowing: set[int] = set()
    sources = [square for square in drains if rain[square] >= catchment and not is_wet[square]]
    for square in sorted(sources, key=lambda source: -length[source]):
        course = []
        while not is_wet[square] and square not in flowing:
            course.append(square)
            square = drains[square]
        # Rivers that ran side by side would look like a marsh.
        crowded = any(other in flowing for at in course[:-2] for other in beside(at, width, water.size))
        if len(course) >= _SHORTEST_RIVER and not crowded:
            rivers.append(course)
            flowing.update(course)
    return rivers
