"""The way that troops take to a far square."""

from heapq import heappop, heappush
from math import dist

from shared.games.throne.formulas import is_gift, move_cost
from shared.games.throne.terrain import Terrain
from shared.games.throne.view import View

_HAZARDS = {Terrain.MOUNTAIN: 3, Terrain.SWAMP: 4}
_ARMY = 24
_HIDDEN = 6
_GIFT = 10_000


def route(view: View, source: int, goal: int) -> list[int]:
    """From source to goal, or empty if there is no way. A neighbour is always entered directly.

    It is the cheapest in points, counting hazards and rivals' armies as dear, and then the straightest.
    """
    if goal == source or view.terrain[goal] is Terrain.CRAG:
        return []
    if goal in view.around(source):
        return [source, goal]
    came_from: dict[int, int] = {}
    frontier = [(0.0, source, source)]
    while frontier and goal not in came_from:
        spent, square, previous = heappop(frontier)
        if square in came_from:
            continue
        came_from[square] = previous
        for beside in view.around(square):
            if beside not in came_from and view.terrain[beside] is not Terrain.CRAG:
                length = dist(divmod(square, view.width), divmod(beside, view.width))
                heappush(frontier, (spent + _toll(view, beside) + length / 100, beside, square))
    if goal not in came_from:
        return []
    way = [goal]
    while way[-1] != source:
        way.append(came_from[way[-1]])
    return way[::-1]


def _toll(view: View, square: int) -> int:
    toll = move_cost(view, square) + _HAZARDS.get(view.terrain[square], 0)
    if view.is_rival(view.owners[square]) and view.troops[square] != 0:
        return toll + (_ARMY if view.troops[square] else _HIDDEN)
    return toll + (_GIFT if is_gift(view, square) else 0)
