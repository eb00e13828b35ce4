"""Cheap ways across a grid. Plain and repeatable, as both ends must find the same one."""

from collections.abc import Sequence
from functools import lru_cache
from heapq import heappop, heappush

from shared.grid.geometry import Area

STRAIGHT, DIAGONAL = 10, 14
_STEPS = [(dx, dy, DIAGONAL if dx and dy else STRAIGHT) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dx or dy]


def step_cost(origin: Area, target: Area, cost: int) -> int:
    """The cost of entering a neighbouring area, more on a diagonal."""
    return cost * (DIAGONAL if origin[0] != target[0] and origin[1] != target[1] else STRAIGHT) // STRAIGHT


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
@lru_cache(maxsize=512)
def _search(
    terrain: bytes, width: int, costs: tuple[int, ...], start: Area, goal: Area, patience: int, haste: int
) -> tuple[Area, ...]:
    # An area is one number here, counted column by column, so that numbers sort as areas do.
    height, guess = len(terrain) // width, costs[0] * (100 + haste) // 100
    goal_x, goal_y = goal
    first, last = start[0] * height + start[1], goal_x * height + goal_y if 0 <= goal_y < height else -1
    steps = [(dx, dy, dx * height + dy, length) for dx, dy, length in _STEPS]
    straight, diagonal = STRAIGHT * guess, (DIAGONAL - STRAIGHT) * guess
    spent = {first: 0}
    came_from: dict[int, int] = {}
    frontier, here = [(0, 0, first)], first
    while frontier and patience and (here := heappop(frontier)[2]) != last:
        patience -= 1
        so_far, (from_x, from_y) = spent[here], divmod(here, height)
        inland = 0 < from_x < width - 1 and 0 < from_y < height - 1
        for dx, dy, onward, length in steps:
            there = here + onward
            known = spent.get(there)
            if known is not None and (haste or known <= so_far):
                continue
            x, y = from_x + dx, from_y + dy
            if not (inland or (0 <= x < width and 0 <= y < height)):
                continue
            cost = costs[terrain[y * width + x]]
            total = so_far + cost * length
            if cost and (known is None or total < known):
                spent[there], came_from[there] = total, here
                far, near = abs(goal_x - x), abs(goal_y - y)
                if far < near:
                    far, near = near, far
                heappush(frontier, (total + straight * far + diagonal * near, far * far + near * near, there))
    if here != last:
        here = min(
            spent, key=lambda at: ((at // height - goal_x) ** 2 + (at % height - goal_y) ** 2, spent[at])
        )
    path = []
    while here != first:
        path.append(divmod(here, height))
        here = came_from[here]
    return tuple(reversed(path))
