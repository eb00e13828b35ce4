"""The way that a dragon flies, and when it gets there. Routes rest on what its owner knows."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from shared.games.talisman.formulas.dragons import pace, speed_of
from shared.games.talisman.pieces import Dragon
from shared.games.talisman.plan import DragonOrders
from shared.games.talisman.rules import Rules
from shared.games.talisman.view import Chart, View
from shared.grid.geometry import Area
from shared.grid.routes import route, step_cost
from shared.grid.terrain import Terrain


class Leg(NamedTuple):
    area: Area
    month: int
    """The month in whose resolution the dragon enters the area: ``view.month`` for the one being planned."""
    weariness: int
    """As it enters."""


def flight_path(rules: Rules, chart: Chart, start: Area, goal: Area) -> list[Area]:
    if start == goal:
        return []
    if abs(goal[0] - start[0]) + abs(goal[1] - start[1]) == 1:
        return [goal]
    return route(chart.terrain, chart.width, rules.terrain.flight_costs, start, goal)


def stops(orders: DragonOrders, home: Area) -> tuple[Area, ...]:
    """The places that the orders send a dragon to, in turn. The last is where it is bound."""
    return (home,) if orders.mission == "rest" else (*orders.waypoints, orders.goal)


def itinerary(view: View, dragon: Dragon, goal: Area, stealth: int, via: Sequence[Area] = ()) -> list[Leg]:
    """Each area on the way, if nothing hinders it. Empty when the dragon is there already."""
    if dragon.area == goal and not via:
        return []
    rules, chart = view.rules, view.chart
    speed, weariness = speed_of(rules, dragon), dragon.weariness
    here, month = dragon.area, view.month
    points = dragon.headway + pace(rules, speed, weariness, stealth)
    legs, costs = [], rules.terrain.flight_costs
    path = [
        area for start, end in pairwise((here, *via, goal)) for area in flight_path(rules, chart, start, end)
    ]
    for area in path:
        cost = step_cost(here, area, costs[chart.terrain[area[1] * chart.width + area[0]]])
        while points < cost:
            if chart.terrain_at(here) != Terrain.WATER:
                weariness = max(0, weariness - rules.dragons.rest)
            month += 1
            points += pace(rules, speed, weariness, stealth)
        points -= cost
        weariness = min(100, weariness + rules.dragons.weariness_an_area)
        legs.append(Leg(area, month, weariness))
        here = area
    return legs


def arrives_this_month(
    view: View, dragon: Dragon, goal: Area, stealth: int, via: Sequence[Area] = ()
) -> bool:
    """As ``itinerary`` would say, but with no search where even the cheapest land would be too far."""
    if dragon.area == goal and not via:
        return True
    rules, chart, here, costs = view.rules, view.chart, dragon.area, view.rules.terrain.flight_costs
    points = dragon.headway + pace(rules, speed_of(rules, dragon), dragon.weariness, stealth)
    if max(abs(goal[0] - here[0]), abs(goal[1] - here[1])) * min(costs) > points:
        return False
    for stop in (*via, goal):
        for area in flight_path(rules, chart, here, stop):
            points, here = points - step_cost(here, area, costs[chart.terrain_at(area)]), area
    return points >= 0
