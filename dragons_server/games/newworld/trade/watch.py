"""Who can stop a crate on each square: soldiers by land, ships by sea, and a colony with a fort by both."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

from dragons_server.games.newworld.world import World
from shared.games.newworld.units.unit import SOLDIERS
from shared.grid.geometry import Area

Watchers = dict[Area, list[int]]


class Watch:
    """A nation with no colony has nowhere to take cargo, and watches nothing."""

    def __init__(self, world: World) -> None:
        self._world = world

    def along(self, stretch: tuple[Area, ...], *, afloat: bool) -> Iterator[tuple[Area, list[int]]]:
        """The squares that anyone watches, and those seats in order."""
        for area in stretch:
            if seats := (self._by_sea if afloat else self._by_land).get(area):
                yield area, seats

    @cached_property
    def _by_land(self) -> Watchers:
        soldiers = [unit for unit in self._world.units.values() if unit.kind in SOLDIERS]
        return self._watched({(unit.seat, unit.area) for unit in soldiers if not self._world.is_afloat(unit)})

    @cached_property
    def _by_sea(self) -> Watchers:
        return self._watched(
            {(unit.seat, unit.area) for unit in self._world.units.values() if unit.kind == "ship"}
        )

    def _watched(self, posts: set[tuple[int, Area]]) -> Watchers:
        rules, colonies = self._world.rules.trade, self._world.colonies.values()
        settled = {colony.seat for colony in colonies}
        eyes = [(seat, area, rules.unit_reach) for seat, area in sorted(posts) if seat in settled]
        eyes += [(colony.seat, colony.area, rules.fort_reach) for colony in colonies if colony.best("fort")]
        watchers: Watchers = defaultdict(list)
        for seat, post, reach in sorted(eyes):
            for area in self._world.land.around(post, reach):
                if seat not in watchers[area]:
                    watchers[area].append(seat)
        return watchers
