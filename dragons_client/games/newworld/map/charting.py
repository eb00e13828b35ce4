"""A seat's chart, as the painted map wants it."""

from collections.abc import Iterable

import numpy as np

from dragons_client.mapview.knowledge import JUNGLE, LAKE, Codes, Knowledge
from shared.games.newworld.colonies.sites import footprint
from shared.games.newworld.land.chart import Squares
from shared.games.newworld.land.terrain import Terrain
from shared.games.newworld.view import View
from shared.grid.geometry import Area
from shared.grid.terrain import Terrain as Painted

GROUNDS: dict[Terrain, int] = {
    Terrain.UNKNOWN: Painted.UNKNOWN,
    Terrain.GRASS: Painted.PLAINS,
    Terrain.FOREST: Painted.FOREST,
    Terrain.JUNGLE: JUNGLE,
    Terrain.MOUNTAIN: Painted.MOUNTAIN,
    Terrain.DESERT: Painted.DESERT,
    Terrain.FROZEN: Painted.FROZEN,
    Terrain.RIVER: Painted.PLAINS,
    Terrain.LAKE: LAKE,
    Terrain.OCEAN: Painted.WATER,
}
"""What each is painted as. A river runs through meadows, unless snow lies beside it."""


def knowledge_of(view: View, cleared: Iterable[Area] = ()) -> Knowledge:
    """Nothing grows on `cleared` squares, nor on those that are built on."""
    squares = _grid(view.chart)
    ground = np.array([GROUNDS[kind] for kind in Terrain], np.uint8)[squares]
    rivers, snow = squares == Terrain.RIVER.value, np.pad(squares == Terrain.FROZEN.value, 1)
    ground[rivers & (snow[:-2, 1:-1] | snow[2:, 1:-1] | snow[1:-1, :-2] | snow[1:-1, 2:])] = Painted.FROZEN
    bare = np.zeros_like(rivers)
    for x, y in filter(view.chart.holds, (*cleared, *built_on(view))):
        bare[y, x] = True
    return Knowledge(ground, ground > 0, cleared=bare, rivers=rivers)


def built_on(view: View) -> list[Area]:
    buildings = (building for colony in view.colonies for building in colony.buildings)
    areas = [area for each in buildings for area in footprint(view.rules.colonies, each.kind, each.area)]
    return areas + [colony.area for colony in view.seen_colonies] + [tribe.area for tribe in view.tribes]


def _grid(chart: Squares) -> Codes:
    return np.frombuffer(chart.terrain, np.uint8).reshape(chart.height, chart.width)
