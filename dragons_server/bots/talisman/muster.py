"""A bot's dragons as it hands out their orders: who is still free, and what they can do."""

from collections.abc import Iterable
from functools import cache, lru_cache

from dragons_server.bots.talisman.forces import Band, Force, might, own_force
from dragons_server.bots.talisman.survey import Survey, nearest_first
from dragons_server.bots.talisman.tempers import Temper
from shared.games.talisman.pieces import Dragon
from shared.games.talisman.plan import DragonOrders, Mission
from shared.grid.geometry import Area, areas_around, distance
from shared.grid.terrain import WATER


class Muster:
    def __init__(self, survey: Survey, temper: Temper) -> None:
        self.survey, self.temper = survey, temper
        self.view, self.hostile, self.foes = survey.view, survey.hostile, survey.foes
        self.free = {dragon.id: dragon for dragon in self.view.dragons}
        self.orders: dict[int, DragonOrders] = {}
        self._forces: dict[int, Force] = {}
        """Of those who were free when any was first weighed."""
        self._all_free = Band()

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
        if self._forces:
            self._all_free.lose(self._forces[dragon.id])

    def idle(self) -> list[Dragon]:
        return list(self.free.values())

    def nearest(self, area: Area) -> list[Dragon]:
        return nearest_first(area, self.free.values())

    def might(self, dragons: Iterable[Dragon]) -> int:
        """Of some who are free."""
        forces = self._weighed()
        return might(self.view.rules, [forces[dragon.id] for dragon in dragons])

    def band(self, area: Area, needed: int) -> list[Dragon]:
        """The fewest of the nearest that have that much might; none if all together fall short."""
        forces, rules = self._weighed(), self.view.rules
        if self._all_free.might(rules) < needed:
            return []
        dragons, band = self.nearest(area), Band()
        for dragon in dragons:
            if band.join([forces[dragon.id]]).might(rules) >= needed:
                break
        return dragons[: band.count]

    def _weighed(self) -> dict[int, Force]:
        if not self._forces:
            rules, courage = self.view.rules, self.temper.courage
            self._forces = {key: own_force(rules, dragon, courage) for key, dragon in self.free.items()}
            self._all_free.join(self._forces.values())
        return self._forces

    def camp(self, centre: Area, radius: int, toward: Area) -> Area:
        """Land beside ``centre``, on the side of ``toward``."""
        chart, (x, y) = self.view.chart, centre
        for east, south in _camps(radius, (toward[0] - x, toward[1] - y)):
            if chart.contains(area := (x + east, y + south)) and chart.terrain_at(area) != WATER:
                return area
        return centre


@lru_cache(maxsize=2048)
def _camps(radius: int, toward: Area) -> list[Area]:
    """The best first. They and ``toward`` are counted from the centre."""
    ring = _ring(radius)
    return sorted(ring, key=lambda step: 2 * ring[step] + distance(step, toward))


@cache
def _ring(radius: int) -> dict[Area, int]:
    """The steps to the areas round a centre, with their lengths."""
    centre, side = (radius, radius), 2 * radius + 1
    around = areas_around(centre, radius, side, side)[1:]
    return {(x - radius, y - radius): distance((x, y), centre) for x, y in around}
