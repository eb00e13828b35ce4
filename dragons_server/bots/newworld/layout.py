"""Where a bot puts a colony's buildings: each on its best site, and never on the land kept for farms."""

from functools import cached_property

from shared.games.newworld.colonies.colony import Building, BuildingKind, Colony
from shared.games.newworld.colonies.prospects import odds_of_gold
from shared.games.newworld.colonies.sites import Country, footprint, site_fault
from shared.games.newworld.colonies.yields import yield_of
from shared.games.newworld.land.terrain import Terrain
from shared.grid.geometry import Area

_SIGNS = frozenset({Terrain.MOUNTAIN, Terrain.RIVER})
_FARMS = 3
_KEPT_FREE = 2
"""Squares, for what the colony cannot rise without."""


class Layout:
    """Of one colony as a turn begins. The ``colony`` that its methods take has this turn's jobs done."""

    def __init__(self, country: Country, colony: Colony) -> None:
        self._country, self._rules, self._today = country, country.rules, colony

    def site(self, colony: Colony, kind: BuildingKind, *, vital: bool) -> Area | None:
        if kind == "dock":
            shore = self._around(colony)
            return next((area for area in shore if not site_fault(self._country, colony, kind, area)), None)
        sites = self._fitting(kind, self._free(colony, self._around(colony)))
        if kind == "gold_mine":
            choice = [area for area in sites if colony.richness_at(area)]
        elif kind == "farm":
            choice = [area for area in sites if area in self._plots] or sites
        else:
            fields = {square for corner in self._plots for square in footprint(self._rules, "farm", corner)}
            choice = [area for area in sites if fields.isdisjoint(footprint(self._rules, kind, area))]
            if not vital and len(choice) <= _KEPT_FREE:
                choice = []
            elif (
                vital
                and not colony.levels(kind)
                and (kind != "fort" or colony.levels("farm") or self._plots[1:])
            ):
                choice = choice or sites
        return self._best(kind, choice)

    def likeliest_gold(self, colony: Colony) -> tuple[int, Area]:
        """The odds in percent, and where to prospect."""
        squares, searched = self._country.squares, {assay.area for assay in colony.prospected}
        signs = [
            area
            for area in self._free(colony, self._around(colony))
            if area not in searched and not _SIGNS.isdisjoint(squares.square(area[0] - 1, area[1] - 1, 3))
        ]
        odds = ((odds_of_gold(self._country, colony, area), area) for area in signs)
        return max(odds, default=(0, colony.area))

    def _around(self, colony: Colony) -> list[Area]:
        return self._country.squares.around(colony.area, self._rules.at_level(colony.level).reach)

    def _free(self, colony: Colony, squares: list[Area]) -> list[Area]:
        built, ground = {each.area for each in colony.buildings}, self._ground
        for each in colony.buildings:
            if self._rules.buildings[each.kind].size > 1:
                built.update(footprint(self._rules, each.kind, each.area))
        return [area for area in squares if area in ground and area not in built]

    def _fitting(self, kind: BuildingKind, free: list[Area]) -> list[Area]:
        if self._rules.buildings[kind].size == 1:
            return free
        room = set(free)
        return [area for area in free if room.issuperset(footprint(self._rules, kind, area))]

    def _best(self, kind: BuildingKind, sites: list[Area]) -> Area | None:
        if not self._rules.buildings[kind].gathers:
            return sites[0] if sites else None
        return max(
            sites,
            key=lambda area: yield_of(self._country, self._today, Building(kind, area)).total,
            default=None,
        )

    @cached_property
    def _ground(self) -> dict[Area, None]:
        """What can be built on, as far out as the colony will ever reach."""
        country = self._country
        near = country.squares.around(self._today.area, self._rules.widest_reach)
        return {
            area: None
            for area in near
            if country.is_flat(area) and not (country.tribes and country.is_tribal(area))
        }

    @cached_property
    def _plots(self) -> list[Area]:
        """The corners of the fields that are kept for farms."""
        plots: list[Area] = []
        free = self._free(self._today, list(self._ground))
        for _ in range(_FARMS - sum(each.kind == "farm" for each in self._today.buildings)):
            if corner := self._best("farm", self._fitting("farm", free)):
                plots.append(corner)
                field = footprint(self._rules, "farm", corner)
                free = [area for area in free if area not in field]
        return plots
