"""Who stands where while units move. Nobody enters a square that an enemy holds."""

from collections import Counter, defaultdict

from dragons_server.games.newworld.land.charting import reveal
from dragons_server.games.newworld.world import World
from shared.games.newworld.events import Thwarted
from shared.games.newworld.units.moves import make_step
from shared.games.newworld.units.unit import Unit
from shared.grid.geometry import Area


class Traffic:
    def __init__(self, world: World) -> None:
        self._world = world
        self.thwarted: set[int] = set()
        self._seats: defaultdict[Area, Counter[int]] = defaultdict(Counter)
        for unit in world.units.values():
            self._seats[unit.area][unit.seat] += 1
        for colony in world.colonies.values():
            self._seats[colony.area][colony.seat] += 1

    def enter(self, unit: Unit, held: list[Unit], area: Area) -> bool:
        """Makes a legal step and looks about, or else tells the owner who was in the way."""
        world = self._world
        for other, count in self._seats[area].items():
            if count and world.at_war(unit.seat, other):
                world.tell(unit.seat, Thwarted(unit.id, unit.kind, area, other))
                self.thwarted.add(unit.id)
                return False
        self._seats[unit.area][unit.seat] -= 1 + len(held)
        self._seats[area][unit.seat] += 1 + len(held)
        make_step(world.rules, world.terms, world.land, unit, held, area)
        reveal(world.nations[unit.seat].chart, world.land, area, world.rules.units[unit.kind].sight)
        return True
