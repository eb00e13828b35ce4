"""What a bot works out from its chart: where it can get to, and where a colony would do well."""

from collections.abc import Collection, Iterable
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from dragons_server.bots.newworld.region import Region
from shared.games.newworld.bounds import Kind
from shared.games.newworld.colonies.outlook import known_country
from shared.games.newworld.colonies.sites import founding_fault
from shared.games.newworld.land.terrain import FLAT, WALKABLE, Terrain
from shared.games.newworld.units.unit import Unit
from shared.games.newworld.view import View
from shared.grid.geometry import BEARINGS, Area, mark_disc

_MOST_SEARCHED = 2500
_WORTH = {
    Terrain.GRASS: 10,
    Terrain.FOREST: 10,
    Terrain.JUNGLE: 10,
    Terrain.RIVER: 8,
    Terrain.UNKNOWN: 6,
    Terrain.MOUNTAIN: 4,
    Terrain.DESERT: 4,
    Terrain.FROZEN: 3,
}
_FERTILE = (Terrain.GRASS, Terrain.FOREST, Terrain.JUNGLE)
_PRIZED = (((Terrain.FOREST, Terrain.JUNGLE), 7, 15), ((Terrain.MOUNTAIN,), 3, 30))
"""What mills and mines want: the land, how many squares of it are enough, and the worth of each."""
_WORTH_OF_A_FIELD = 8
_WORTH_OF_A_STEP = 15
_LEAST_WORTH = 150


class Way(NamedTuple):
    steps: int
    origin: Area


Reach = dict[Area, Way]


class Survey:
    def __init__(self, view: View) -> None:
        self.view, self.country = view, known_country(view)
        self._regions: list[Region] = []
        self._landings: dict[Area, Reach] = {}
        self.claimed = [each.area for each in view.colonies] + [each.area for each in view.seen_colonies]
        """Centres, and the sites that settlers are bound for."""

    def units(self, *kinds: Kind) -> list[Unit]:
        return [unit for unit in self.view.units if unit.kind in kinds]

    def is_afloat(self, unit: Unit) -> bool:
        return self.view.chart.terrain_at(unit.area) == Terrain.OCEAN

    def region(self, area: Area) -> Region:
        if all(area not in region for region in self._regions):
            self._regions.append(Region(self.view.chart, area))
        return next(region for region in self._regions if area in region)

    def landings(self, ship: Unit) -> Reach:
        """The land that its passengers can get to. Each origin is where they leave the ship."""
        if ship.area not in self._landings:
            self._landings[ship.area] = self._search_shores(ship)
        return self._landings[ship.area]

    def _search_shores(self, ship: Unit) -> Reach:
        sea = self._spread({ship.area: Way(0, ship.area)}, {Terrain.OCEAN})
        pace = self.view.rules.units["ship"].moves // self.view.rules.units["settler"].moves + 1
        ways = self._spread({area: Way(0, area) for area in sea}, WALKABLE)
        return {
            area: Way(steps + sea[origin].steps // pace, origin)
            for area, (steps, origin) in ways.items()
            if steps
        }

    def _spread(self, ways: Reach, kinds: Collection[Terrain]) -> Reach:
        chart, edge = self.view.chart, list(ways)
        width, height, terrain = chart.width, chart.height, chart.terrain
        most = len(edge) + _MOST_SEARCHED
        for area in edge:
            if len(edge) > most:
                break
            way = Way(ways[area].steps + 1, ways[area].origin)
            for across, down in BEARINGS.values():
                x, y = beside = area[0] + across, area[1] + down
                if (
                    beside not in ways
                    and 0 <= x < width
                    and 0 <= y < height
                    and terrain[y * width + x] in kinds
                ):
                    ways[beside] = way
                    edge.append(beside)
        return ways

    def site_fault(self, area: Area) -> str | None:
        return founding_fault(self.country, area, self.claimed, len(self.view.colonies))

    def has_site(self, land: Region) -> bool:
        return any(area in land and not self.site_fault(area) for area in self._worth)

    def best_site(self, reach: Reach) -> Area | None:
        return self._best({area: reach[area].steps for area in self._worth if area in reach})

    def best_site_on_foot(self, start: Area) -> Area | None:
        land = Region(self.view.chart, start)
        sites = [area for area in self._worth if area in land]
        return self._best({area: land.steps_to(area) for area in sites})

    def _best(self, steps: dict[Area, int]) -> Area | None:
        worth = self._worth
        sites = sorted(steps, key=lambda area: _WORTH_OF_A_STEP * steps[area] - worth[area])
        return next((area for area in sites if not self.site_fault(area)), None)

    @cached_property
    def _worth(self) -> dict[Area, int]:
        """Of the land round each square where a colony may do well."""
        chart, reach = self.view.chart, self.country.rules.widest_reach
        tribal = self._discs((tribe.area, tribe.range) for tribe in self.view.tribes)
        squares = np.array([_WORTH.get(kind, 0) for kind in Terrain])[chart.grid()] * ~tribal
        fertile = chart.mask(_FERTILE) & ~tribal
        squares[:-1, :-1] += _WORTH_OF_A_FIELD * (
            fertile[:-1, :-1] & fertile[1:, :-1] & fertile[:-1, 1:] & fertile[1:, 1:]
        )
        worth = _summed(squares, reach)
        for kinds, most, each in _PRIZED:
            worth += each * np.minimum(_summed(chart.mask(kinds) & ~tribal, 2), most)
        free = ~tribal & ~self._discs((area, 2 * reach) for area in self.claimed)
        least = _LEAST_WORTH if self.view.colonies else 1
        down, across = np.nonzero(free & chart.mask(FLAT) & (worth >= least))
        sites = zip(across.tolist(), down.tolist(), strict=True)
        return dict(zip(sites, worth[down, across].tolist(), strict=True))

    def _discs(self, discs: Iterable[tuple[Area, int]]) -> NDArray[np.bool_]:
        mask = np.zeros((self.view.chart.height, self.view.chart.width), np.bool_)
        for centre, radius in discs:
            mark_disc(mask, centre, radius)
        return mask


def _summed(squares: NDArray[Any], reach: int) -> NDArray[np.int64]:
    """For each square, the sum over those at most ``reach`` across and down from it."""
    (height, width), side = squares.shape, range(2 * reach + 1)
    padded = np.pad(squares.astype(np.int64), reach)
    rows = np.sum([padded[:, x : x + width] for x in side], axis=0)
    return np.asarray(np.sum([rows[y : y + height] for y in side], axis=0))
