"""A bot's dragons as it hands out their orders: who is still free, and what they can do."""

from collections.abc import Iterable

from dragons_server.bots.talisman.forces import might, own_force
from dragons_server.bots.talisman.tempers import Temper
from shared.games.talisman.pieces import Dragon
from shared.games.talisman.plan import DragonOrders, Mission
from shared.games.talisman.view import View
from shared.grid.geometry import Area, areas_around, distance
from shared.grid.terrain import Terrain


class Host:
    def __init__(self, view: View, temper: Temper) -> None:
        self.view, self.temper = view, temper
        self.free = {dragon.id: dragon for dragon in view.dragons}
        self.orders: dict[int, DragonOrders] = {}
        self.foes = [dragon for dragon in view.known_dragons if view.is_hostile(dragon.seat)]
        self._forces = {dragon.id: own_force(view.rules, dragon, temper.courage) for dragon in view.dragons}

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
        self.orders[dragon.id] = DragonOrders(
            mission, goal, stealth, courage, "store", waypoints=via, quarry=quarry
        )
        del self.free[dragon.id]

    def idle(self) -> list[Dragon]:
        return list(self.free.values())

    def nearest(self, area: Area) -> list[Dragon]:
        return sorted(self.free.values(), key=lambda dragon: distance(dragon.area, area))

    def might(self, dragons: Iterable[Dragon]) -> int:
        return might(self.view.rules, (self._forces[dragon.id] for dragon in dragons))

    def band(self, area: Area, needed: int) -> list[Dragon]:
        """The fewest of the nearest that have that much might; none if all together fall short."""
        if self.might(self.free.values()) < needed:
            return []
        dragons = self.nearest(area)
        count = next((n for n in range(1, len(dragons)) if self.might(dragons[:n]) >= needed), len(dragons))
        return dragons[:count]

    def camp(self, centre: Area, radius: int, toward: Area) -> Area:
        """Land beside ``centre``, on the side of ``toward``."""
        chart = self.view.chart
        ring = areas_around(centre, radius, chart.width, chart.height)[1:]
        land = [area for area in ring if chart.terrain_at(area) != Terrain.WATER]
        return min(land, key=lambda area: 2 * distance(area, centre) + distance(area, toward), default=centre)
