"""Units on foot go round the ranges of hostile tribes."""

from msgspec.structs import replace

from shared.games.newworld.land.terrain import WALKABLE
from shared.games.newworld.units.moves import costs_for
from shared.games.newworld.units.paths import barred, path
from shared.games.newworld.units.unit import MOST_WAYPOINTS, Unit, UnitOrders
from shared.games.newworld.view import View
from shared.grid.geometry import distance

_BETWEEN_WAYPOINTS = 2
_LONGEST_DETOUR = 12


def skirting(view: View, unit: Unit, orders: UnitOrders) -> UnitOrders:
    """The same orders, by way of waypoints if a hostile range lies between and the way round is not long."""
    goal = orders.goal
    if goal is None or view.chart.terrain_at(unit.area) not in WALKABLE:
        return orders
    span = distance(unit.area, goal)
    shunned = [
        area
        for tribe in view.tribes
        if tribe.attitude == "hostile"
        and not tribe.ranges_over(unit.area)
        and not tribe.ranges_over(goal)
        and distance(unit.area, tribe.area) + distance(tribe.area, goal) <= span + 2 * tribe.range
        for area in view.chart.around(tribe.area, tribe.range)
    ]
    way = path(barred(view.chart, shunned), costs_for(view.rules, unit), unit.area, goal) if shunned else []
    if way[-1:] != [goal] or len(way) > span + _LONGEST_DETOUR:
        way = []
    return replace(orders, waypoints=tuple(way[1:-1:_BETWEEN_WAYPOINTS][:MOST_WAYPOINTS]))
