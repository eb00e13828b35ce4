"""Explored routes, by land between centres and by sea between docks. They rest on one chart alone."""

from functools import lru_cache

from msgspec import Struct

from shared.games.newworld.land.chart import Chart
from shared.games.newworld.land.terrain import WALKABLE, Terrain
from shared.games.newworld.trade.rules import TradeRules
from shared.games.newworld.trade.seen import Port
from shared.grid.geometry import Area
from shared.grid.waves import Waves, squares_of

_LAND, _SEA = bytes(sorted(WALKABLE)), bytes([Terrain.OCEAN])


class Route(Struct, frozen=True):
    way: tuple[Area, ...]
    """Both ends included."""
    afloat: bool
    turns: int

    def back(self) -> "Route":
        return Route(self.way[::-1], self.afloat, self.turns)


def route_between(rules: TradeRules, chart: Chart, origin: Port, target: Port) -> Route | None:
    """The quicker of the two, and by land if they are as quick. It is the same in both directions."""
    if target.area < origin.area:
        found = route_between(rules, chart, target, origin)
        return found and found.back()
    by_sea = _route(chart, origin.docks, target.docks, rules.sea_speed, afloat=True)
    fewest_steps = max(abs(origin.area[0] - target.area[0]), abs(origin.area[1] - target.area[1]))
    if by_sea and by_sea.turns < turns_for(fewest_steps, rules.land_speed):
        return by_sea
    by_land = _route(chart, (origin.area,), (target.area,), rules.land_speed, afloat=False)
    return by_sea if by_sea and (not by_land or by_sea.turns < by_land.turns) else by_land


def route_from_home(rules: TradeRules, chart: Chart, home: Area, target: Port) -> Route | None:
    """Its turns include the ocean crossing."""
    found = _route(chart, (home,), target.docks, rules.sea_speed, afloat=True)
    return found and Route(found.way, True, found.turns + rules.crossing)


def turns_for(squares: int, speed: int) -> int:
    return max(1, -(-squares // speed))


def _route(
    chart: Chart, starts: tuple[Area, ...], goals: tuple[Area, ...], speed: int, *, afloat: bool
) -> Route | None:
    if not starts or not goals:
        return None
    way = _charted(chart.terrain, chart.width, afloat).way(starts, goals)
    return Route(way, afloat, turns_for(len(way) - 1, speed)) if way else None


@lru_cache(maxsize=32)
def _charted(terrain: bytes, width: int, afloat: bool) -> Waves:
    return _waves(squares_of(terrain, width, _SEA if afloat else _LAND), width)


# Exploring the land leaves the ways by sea as they were, and the other way round.
@lru_cache(maxsize=32)
def _waves(passable: int, width: int) -> Waves:
    return Waves(passable, width)
