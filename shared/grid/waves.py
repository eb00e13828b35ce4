"""Ways of the fewest steps, where every passable square is alike.

A set of squares is one long number, a bit for each, so a whole wave of a breadth-first search is a few
shifts. That keeps a search quick even when it fails, and has had to flood the map. A blank bit ends each
row, so that no wave wraps round the edge.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from shared.grid.geometry import Area

Ends = tuple[Area, ...]
_MOST_WAYS, _MOST_FLOODS = 400, 24
_STEPS_IN = [
    sorted((bit % 3 - 1, bit // 3 - 1) for bit in range(9) if block >> bit & 1) for block in range(512)
]
"""For each block of three squares by three, the steps from its middle to those that are set, west first."""


def squares_of(terrain: bytes, width: int, kinds: bytes) -> int:
    """The squares of these kinds."""
    rows = np.zeros((len(terrain) // width, width + 1), np.uint8)
    rows[:, :width] = np.frombuffer(terrain.translate(_marks(kinds)), np.uint8).reshape(-1, width)
    return int.from_bytes(np.packbits(rows, bitorder="little").tobytes(), "little")


@cache
def _marks(kinds: bytes) -> bytes:
    return bytes(kind in kinds for kind in range(256))


def bit_of(area: Area, width: int) -> int:
    return 1 << area[1] * (width + 1) + area[0]


def last_of(squares: int, width: int) -> Area:
    """The easternmost of the southernmost."""
    y, x = divmod(squares.bit_length() - 1, width + 1)
    return x, y


def spread(squares: int, width: int) -> int:
    """With their eight neighbours, on the map or off it."""
    wide = squares | squares << 1 | squares >> 1
    return wide | wide << width + 1 | wide >> width + 1


def steps_into(squares: int, area: Area, width: int) -> list[Area]:
    """Each step east and south that leads from ``area`` to one of these squares."""
    row = width + 1
    corner = (area[1] - 1) * row + area[0] - 1
    near = (squares >> corner if corner >= 0 else squares << -corner) & (1 << 2 * row + 3) - 1
    return _STEPS_IN[near & 7 | (near >> row & 7) << 3 | (near >> 2 * row & 7) << 6]


class _Flood(NamedTuple):
    """A search outward from some goals, as far as it has had to go. Threads share it, so it never changes."""

    thirds: tuple[int, int, int]
    """Every third wave in each, the newest in the first. That tells a square's nearer neighbours apart."""
    wave: int
    unreached: int


class Waves:
    """Finds ways over the squares given by ``squares_of``. It remembers them, and its last searches."""

    def __init__(self, passable: int, width: int) -> None:
        self._passable, self._width = passable, width
        self._ways: dict[tuple[Ends, Ends], Ends] = {}
        self._floods: dict[Ends, _Flood] = {}

    def way(self, starts: Ends, goals: Ends) -> Ends:
        """From one of ``starts`` to one of ``goals``, both included. Empty if there is none."""
        way = self._ways.get((starts, goals))
        if way is None:
            if len(self._ways) >= _MOST_WAYS:
                self._ways.clear()
            flood = self._flood(goals, self._open(starts))
            ways = (self._descend(start, goals, flood) for start in starts)
            way = self._ways[starts, goals] = min(filter(None, ways), key=len, default=())
        return way

    def _flood(self, goals: Ends, wanted: int) -> _Flood:
        """Until it has reached one of the ``wanted`` squares, or can go no farther."""
        first = self._open(goals)
        thirds, wave, unreached = self._floods.get(goals) or ((first, 0, 0), first, self._passable ^ first)
        if unreached & wanted != wanted:
            return _Flood(thirds, wave, unreached)
        while wanted and wave and not wave & wanted:
            wave = spread(wave, self._width) & unreached
            unreached ^= wave
            thirds = thirds[2] | wave, thirds[0], thirds[1]
        if len(self._floods) >= _MOST_FLOODS:
            self._floods.clear()
        flood = self._floods[goals] = _Flood(thirds, wave, unreached)
        return flood

    def _descend(self, start: Area, goals: Ends, flood: _Flood) -> Ends:
        """Of the steps that lead a wave nearer, it takes the one that keeps closest to a straight line."""
        bit = bit_of(start, self._width)
        third = next((number for number, squares in enumerate(flood.thirds) if squares & bit), None)
        if third is None:
            return ()
        way, (x, y) = [start], start
        goal_x, goal_y = min(goals, key=lambda goal: (goal[0] - x) ** 2 + (goal[1] - y) ** 2)
        drift = {(east, south): south * (goal_x - x) - east * (goal_y - y) for east, south in _STEPS_IN[-1]}
        aside = 0
        while (x, y) not in goals:
            third = (third + 1) % 3
            step, *others = steps_into(flood.thirds[third], (x, y), self._width)
            for other in others:
                if abs(aside + drift[other]) < abs(aside + drift[step]):
                    step = other
            x, y, aside = x + step[0], y + step[1], aside + drift[step]
            way.append((x, y))
        return tuple(way)

    def _open(self, areas: Ends) -> int:
        return sum(bit_of(area, self._width) for area in dict.fromkeys(areas)) & self._passable
