"""Ways of the fewest steps, where every passable square is alike.

A set of squares is one long number, a bit for each, so a whole wave of a breadth-first search is a few
shifts. That keeps a search quick even when it fails, and has had to flood the map.
"""

import numpy as np

from shared.grid.geometry import Area

Ends = tuple[Area, ...]
_MOST_KEPT = 400
_STEPS_IN = [[(bit % 3 - 1, bit // 3 - 1) for bit in range(9) if block >> bit & 1] for block in range(512)]
"""For each block of three squares by three, the steps from its middle to those that are set."""


def squares_of(terrain: bytes, width: int, kinds: bytes) -> int:
    """The squares of these kinds. A blank bit ends each row, so that no wave wraps round the edge."""
    marked = terrain.translate(bytes(kind in kinds for kind in range(256)))
    rows = np.pad(np.frombuffer(marked, np.uint8).reshape(-1, width), ((0, 0), (0, 1)))
    return int.from_bytes(np.packbits(rows, bitorder="little").tobytes(), "little")


class Waves:
    """Finds ways over the squares given by ``squares_of``, and remembers them."""

    def __init__(self, passable: int, width: int) -> None:
        self._passable, self._row = passable, width + 1
        self._kept: dict[tuple[Ends, Ends], Ends] = {}

    def way(self, starts: Ends, goals: Ends) -> Ends:
        """From one of ``starts`` to one of ``goals``, both included. Empty if there is none."""
        way = self._kept.get((starts, goals))
        if way is None:
            if len(self._kept) >= _MOST_KEPT:
                self._kept.clear()
            way = self._kept[starts, goals] = self._search(starts, goals)
        return way

    def _search(self, starts: Ends, goals: Ends) -> Ends:
        row, wanted = self._row, self._bits(starts) & self._passable
        wave = self._bits(goals) & self._passable
        unreached = self._passable ^ wave
        waves: list[int] = []
        # No wave can be there sooner, so the test of each can be spared until then.
        soonest = min(max(abs(x - to_x), abs(y - to_y)) for x, y in starts for to_x, to_y in goals)
        while wanted and wave and (len(waves) < soonest or not wave & wanted):
            waves.append(wave)
            wide = wave | wave << 1 | wave >> 1
            wave = (wide | wide << row | wide >> row) & unreached
            unreached ^= wave
        start = next((area for area in starts if wave & self._bits((area,))), None)
        return () if start is None else self._descend(start, goals, waves)

    def _descend(self, start: Area, goals: Ends, waves: list[int]) -> Ends:
        """Of the steps that lead a wave nearer, it takes the one that keeps closest to a straight line."""
        row, way = self._row, [start]
        x, y = start
        goal_x, goal_y = min(goals, key=lambda goal: (goal[0] - x) ** 2 + (goal[1] - y) ** 2)
        across, down = goal_x - x, goal_y - y
        window = (1 << 2 * row + 3) - 1
        for wave in reversed(waves):
            corner = (y - 1) * row + x - 1
            near = (wave >> corner if corner >= 0 else wave << -corner) & window
            steps = _STEPS_IN[near & 7 | (near >> row & 7) << 3 | (near >> 2 * row & 7) << 6]
            dx, dy = steps[0]
            if len(steps) > 1:
                aside = (goal_x - x) * down - (goal_y - y) * across
                _, dx, dy = min(
                    [(abs(aside - east * down + south * across), east, south) for east, south in steps]
                )
            x, y = x + dx, y + dy
            way.append((x, y))
        return tuple(way)

    def _bits(self, areas: Ends) -> int:
        return sum(1 << y * self._row + x for x, y in dict.fromkeys(areas))
