"""A bot's dragons as it hands out their orders: who is still free, and what they can do."""

from collections.abc import Iterable
from functools import lru_cache

from dragons_server.bots.talisman.forces import Band, might, own_force
from dragons_server.bots.talisman.tempers import Temper
from shared.games.talisman.pieces import Dragon
from shared.games.talisman.plan import DragonOrders, Mission
from shared.games.talisman.view import KnownDragon, View
from shared.grid.geometry import Area, areas_around, distance
from shared.grid.terrain import WATER


class Host:
    def __init__(self, view: View, temper: Temper) -> None:
        self.view, self.temper = view, temper
        self.free = {dragon.id: dragon for dragon in view.dragons}
        self.orders: dict[int, DragonOrders] = {}
        self.hostile = view.hostile_seats()
        self.foes = [dragon for dragon in view.known_dragons if dragon.seat in self.hostile]
        self.foes_of: dict[int | None, list[KnownDragon]] = {}
        for foe in self.foes:
            self.foes_of.setdefault(foe.seat, []).append(foe)
        self._forces = {dragon.id: own_force(view.rules, dragon, temper.courage) for dragon in view.dragons}
        self._free_might = 0, 0
        """How many were free when last weighed, and their might."""

    def send(
        self,
        dragon: Dragon,
        mission: Mission,
        goal: Area,
        stealth: int = 0,
        courage: int | None = None,
        quarry: int | None = None,
        via: tuple[Area, ...] = (),
    ) -> None:
        courage = self.temper.courage if courage is None else courage
        self.orders[dragon.id] = DragonOrders(mission, goal, stealth, courage, "store", "", via, quarry)
        del self.free[dragon.id]

    def idle(self) -> list[Dragon]:
        return list(self.free.values())

    def nearest(self, area: Area) -> list[Dragon]:
        return sorted(self.free.values(), key=lambda dragon: distance(dragon.area, area))

    def might(self, dragons: Iterable[Dragon]) -> int:
        return might(self.view.rules, [self._forces[dragon.id] for dragon in dragons])

    def band(self, area: Area, needed: int) -> list[Dragon]:
        """The fewest of the nearest that have that much might; none if all together fall short."""
        if self._free_might[0] != len(self.free):
            self._free_might = len(self.free), self.might(self.free.values())
        if self._free_might[1] < needed:
            return []
        dragons, band = self.nearest(area), Band()
        for dragon in dragons:
            if band.join([self._forces[dragon.id]]).might(self.view.rules) >= needed:
                break
        return dragons[: band.count]

    def camp(self, centre: Area, radius: int, toward: Area) -> Area:
        """Land beside ``centre``, on the side of ``toward``."""
        chart = self.view.chart
        for area in _camps(centre, radius, toward, chart.width, chart.height):
            if chart.terrain_at(area) != WATER:
                return area
        return centre


@lru_cache(maxsize=256)
def _camps(centre: Area, radius: int, toward: Area, width: int, height: int) -> list[Area]:
    """The best first."""
    ring = areas_around(centre, radius, width, height)[1:]
    return sorted(ring, key=lambda area: 2 * distance(area, centre) + distance(area, toward))
