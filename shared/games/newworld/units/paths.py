"""The way that a unit takes. It rests on the owner's chart alone, so both ends find the same one."""

from collections.abc import Iterable, Sequence

from shared.games.newworld.land.chart import Chart, Squares
from shared.games.newworld.land.terrain import Terrain
from shared.grid.geometry import Area, distance
from shared.grid.routes import route, step_cost

Costs = Sequence[int]
"""From ``TerrainRules.costs``."""

# A goal across the sea must not have the whole map searched.
_LEAST_PATIENCE, _PATIENCE_A_SQUARE = 1500, 40
_SHORE = 3
# A far goal gets a rougher path. It is found anew each turn, and so is the best by the time that it is near.
_FAR, _HASTE = 20, 50


def path(chart: Chart, costs: Costs, start: Area, goal: Area) -> list[Area]:
    """The squares after ``start`` up to ``goal``, or to the nearest that can be reached.

    What is blank on the chart is taken to be passable.
    """
    if not costs[chart.terrain_at(goal)]:
        shore = [area for area in chart.around(goal, _SHORE) if costs[chart.terrain_at(area)]]
        goal = min(shore, key=lambda area: (distance(area, goal), distance(area, start)), default=goal)
    patience = _LEAST_PATIENCE + _PATIENCE_A_SQUARE * distance(start, goal)
    return route(
        chart.terrain,
        chart.width,
        costs,
        start,
        goal,
        patience,
        _HASTE if distance(start, goal) > _FAR else 0,
    )


def cost_of_step(squares: Squares, costs: Costs, origin: Area, target: Area) -> int:
    """0 if the step cannot be made."""
    if distance(origin, target) != 1 or not squares.holds(target):
        return 0
    return step_cost(origin, target, costs[squares.terrain_at(target)])


def affords(cost: int, left: int, allowance: int) -> bool:
    """A unit that has not moved can always make one step, so no land shuts a slow one in."""
    return cost <= left or left == allowance


def arrivals(
    chart: Chart, costs: Costs, start: Area, way: Sequence[Area], left: int, allowance: int
) -> list[int]:
    """For each square of a path, how many turns after this one the unit enters it, if nothing hinders it."""
    turns, waited = [], 0
    for area in way:
        cost = cost_of_step(chart, costs, start, area)
        if not affords(cost, left, allowance):
            waited, left = waited + 1, allowance
        left, start = max(0, left - cost), area
        turns.append(waited)
    return turns


def barred(chart: Chart, obstacles: Iterable[Area]) -> Chart:
    """A chart on which paths go round these squares."""
    terrain = bytearray(chart.terrain)
    for area in obstacles:
        terrain[chart.index(area)] = Terrain.LAKE
    return Chart(chart.width, chart.height, bytes(terrain))
