"""Cheap ways across a grid. Plain and repeatable, as both ends must find the same one."""

from collections.abc import Sequence
from functools import lru_cache
from heapq import heappop, heappush

import numpy as np

from shared.grid.geometry import Area

STRAIGHT, DIAGONAL = 10, 14
_STEPS = [(dx, dy, DIAGONAL if dx and dy else STRAIGHT) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dx or dy]
_PLACE_BITS, _COST_SHIFT = 19, 37
"""An entry of the frontier is one number: its estimate, its squared distance from the goal, and its place."""
_UNREACHED = 1 << 100
_blank_tallies: list[list[int]] = []
"""Lists of _UNREACHED. A search borrows one, as a list is quicker than a dict but dear to make."""


def step_cost(origin: Area, target: Area, cost: int) -> int:
    """The cost of entering a neighbouring area, more on a diagonal."""
    return cost if origin[0] == target[0] or origin[1] == target[1] else cost * DIAGONAL // STRAIGHT


def route(
    terrain: bytes,
    width: int,
    costs: Sequence[int],
    start: Area,
    goal: Area,
    patience: int = 10**9,
    haste: int = 0,
) -> list[Area]:
    """The areas after ``start`` up to ``goal``. ``costs`` is indexed by terrain, and 0 bars the way.

    If there is no way, or ``patience`` areas were looked at in vain, it ends at the nearest one reached.
    ``haste`` raises the estimate by that percentage, and no area is then looked at twice.

    This is A* with unexplored land's cost as the estimate. That is above the cheapest cost, so a route may
    miss the best by that ratio; in return it stays straight, and few areas are looked at.
    """
    return list(_search(terrain, width, tuple(costs), start, goal, patience, haste))


# Dragons fly in bands, and a bot, its forecast and the server all ask for the same way.
@lru_cache(maxsize=64)
def _search(
    terrain: bytes, width: int, costs: tuple[int, ...], start: Area, goal: Area, patience: int, haste: int
) -> tuple[Area, ...]:
    height = len(terrain) // width
    if not (0 <= goal[0] < width and 0 <= goal[1] < height):
        goal = min(max(goal[0], 0), width - 1), min(max(goal[1], 0), height - 1)
    column, land = 2 * height + 1, _fenced(terrain, width, len(costs))
    first, last = (start[0] + 1) * column + start[1] + 1, (goal[0] + 1) * column + goal[1] + 1
    to_table, place = width * column + height - last, (1 << _PLACE_BITS) - 1
    estimates = _estimates(width, height, costs[0] * (100 + haste) // 100)[to_table:]
    steps = _steps_after(column, costs)
    spent, came_by = _borrow_tally(len(land)), {first: 0}
    spent[first] = 0
    frontier, here = [first + to_table], first
    ends_unexplored = costs[0] and not (haste or land[last])
    rest: list[Area] = []
    for looked in range(patience):
        if not frontier or (here := (heappop(frontier) & place) - to_table) == last:
            break
        # Now and then it asks whether the rest is plain sailing.
        if ends_unexplored and looked % 8 == 7 and not land[here] and patience - looked > width + height:
            rest = _over_the_unexplored(terrain, width, divmod(here - column - 1, column), goal)
            if rest:
                break
        so_far = spent[here]
        for onward, prices in steps[came_by[here]]:
            there = here + onward
            total = so_far + prices[land[there]]
            if total < spent[there] and not (haste and there in came_by):
                spent[there] = total
                came_by[there] = onward
                heappush(frontier, total + estimates[there])
    if here != last and not rest:
        x, y = divmod(last, column)
        here = min(came_by, key=lambda at: ((at // column - x) ** 2 + (at % column - y) ** 2, spent[at]))
    for at in came_by:
        spent[at] = _UNREACHED
    _blank_tallies.append(spent)
    path = []
    while here != first:
        path.append(divmod(here - column - 1, column))
        here -= came_by[here]
    return (*reversed(path), *rest)


def _borrow_tally(places: int) -> list[int]:
    try:
        tally = _blank_tallies.pop()
    except IndexError:
        tally = []
    return tally if len(tally) >= places else [_UNREACHED] * places


def _over_the_unexplored(terrain: bytes, width: int, start: Area, goal: Area) -> list[Area]:
    """What the search would find if nothing between is explored: aslant, then straight. Otherwise empty."""
    (x, y), (goal_x, goal_y) = start, goal
    left, top = max(0, min(x, goal_x) - 1), max(0, min(y, goal_y) - 1)
    grid = np.frombuffer(terrain, np.uint8).reshape(-1, width)
    if grid[top : max(y, goal_y) + 2, left : max(x, goal_x) + 2].any():
        return []
    xs = [*range(x, goal_x, 1 if x < goal_x else -1), goal_x]
    ys = [*range(y, goal_y, 1 if y < goal_y else -1), goal_y]
    xs += [goal_x] * (len(ys) - len(xs))
    ys += [goal_y] * (len(xs) - len(ys))
    return list(zip(xs[1:], ys[1:], strict=True))


@lru_cache(maxsize=36)
def _fenced(terrain: bytes, width: int, fence: int) -> bytes:
    """Column by column, so that places sort as areas do, within a border of a kind that bars the way.

    Its columns are as long as those of ``_estimates``, so one sum leads from a place here to its entry there.
    """
    height = len(terrain) // width
    land = np.full((width + 2, 2 * height + 1), fence, np.uint8)
    land[1:-1, 1 : height + 1] = np.frombuffer(terrain, np.uint8).reshape(height, width).T
    return land.tobytes()


@lru_cache(maxsize=6)
def _estimates(width: int, height: int, guess: int) -> Sequence[int]:
    """A frontier's entry, less what is spent, for every place that an area can have round a goal."""
    across = abs(np.arange(-width, width + 1, dtype=np.int64))[:, None]
    down = abs(np.arange(-height, height + 1, dtype=np.int64))
    flight = STRAIGHT * np.maximum(across, down) + (DIAGONAL - STRAIGHT) * np.minimum(across, down)
    entries = (guess * flight << _COST_SHIFT | across**2 + down**2 << _PLACE_BITS).ravel()
    table: Sequence[int] = (entries + np.arange(entries.size)).data
    return table


@lru_cache(maxsize=32)
def _steps_after(column: int, costs: tuple[int, ...]) -> dict[int, list[tuple[int, list[int]]]]:
    """By the step that led to an area: the steps on, each with its price for every kind of land.

    Those are left out that end where the area before could have gone for no more. That takes in two
    straight steps round a corner, where costs are even enough.
    """
    near = 2 if 2 * max(costs) <= 5 * min(filter(None, costs), default=0) else 1
    steps = {
        (dx, dy): (dx * column + dy, [cost * length << _COST_SHIFT or _UNREACHED for cost in (*costs, 0)])
        for dx, dy, length in _STEPS
    }
    after = {
        x * column + y: [step for (dx, dy), step in steps.items() if (x + dx) ** 2 + (y + dy) ** 2 > near]
        for x, y in steps
    }
    return after | {0: list(steps.values())}
