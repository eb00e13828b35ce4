"""Which way known rivers run and how full they are, judged from their cells alone."""

import math
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from dragons_client.mapview.camera import Cell
from dragons_client.mapview.pigment import Mask

WAYS = ((1, 0), (0, 1), (-1, 0), (0, -1))
STILL = len(WAYS)
"""The outflow of a cell from which no way is known."""

_WIDEST = 13
_FROM_AFAR = 3
"""The cells of river that are supposed above one that comes out of a lake or the unknown."""


def courses(rivers: Mask, sea: Mask, lakes: Mask, known: Mask) -> NDArray[np.uint8]:
    """Three grids: the width in units, 0 where dry; the outflow, of `WAYS`; and the inflows, a bit a way."""
    grids = np.zeros((3, *rivers.shape), np.uint8)
    if not rivers.any():
        return grids
    ys, xs = np.nonzero(rivers)
    # For each way from each cell: 1 for river, 2 for the unknown, 3 for a lake and 4 for the sea.
    kinds = np.pad(rivers + np.uint8(2) * ~known + np.uint8(3) * lakes + np.uint8(4) * sea, 1)
    sides = np.stack([kinds[ys + 1 + south, xs + 1 + east] for east, south in WAYS], 1)
    grids[:, ys, xs] = _traced(np.column_stack([xs, ys, sides]).astype(np.int16).tobytes())
    return grids


@lru_cache(maxsize=2)
def _traced(table: bytes) -> NDArray[np.uint8]:
    """A row of the table is a cell and its four sides. Most news of the land changes none."""
    rows = np.frombuffer(table, np.int16).reshape(-1, 6).tolist()
    around = {(row[0], row[1]): row[2:] for row in rows}
    outflow = _outflows(around)
    rain, inflows = dict.fromkeys(around, 0), dict.fromkeys(around, 0)
    for cell, way in reversed(outflow.items()):
        if not inflows[cell] and (spring := _spring(around[cell], way)) is not None:
            rain[cell], inflows[cell] = _FROM_AFAR, 1 << spring
        rain[cell] += 1
        if way != STILL and (below := _beside(cell, way)) in around:
            rain[below] += rain[cell]
            inflows[below] |= 1 << _opposite(way)
    widths = [min(_WIDEST, round(2.2 + 1.9 * math.sqrt(rain[cell]))) for cell in around]
    return np.array([widths, [outflow[cell] for cell in around], list(inflows.values())], np.uint8)


def _outflows(around: dict[Cell, list[int]]) -> dict[Cell, int]:
    """Each cell comes after the one that it drains to. The sea is the likeliest end, and then a lake."""
    outflow: dict[Cell, int] = {}

    def likelihood(cell: Cell) -> tuple[bool, bool, int]:
        sides = around[cell]
        return 4 in sides, sides.count(1) < 2, max(sides)

    for mouth in sorted(around, key=likelihood, reverse=True):
        if mouth in outflow:
            continue
        sides = around[mouth]
        ahead = _opposite(sides.index(1)) if 1 in sides else 0
        way = ahead if sides[ahead] == max(sides) else sides.index(max(sides))
        outflow[mouth], reached = way if sides[way] > 1 else STILL, [mouth]
        for cell in reached:
            for way, side in enumerate(around[cell]):
                if side == 1 and (above := _beside(cell, way)) not in outflow:
                    outflow[above] = _opposite(way)
                    reached.append(above)
    return outflow


def _spring(sides: list[int], outflow: int) -> int | None:
    """The way to the water, or the unknown, that a river's first cell is fed from."""
    ways = [way for way, side in enumerate(sides) if side > 1 and way != outflow]
    return max(ways, key=lambda way: (sides[way], way == _opposite(outflow)), default=None)


def _beside(cell: Cell, way: int) -> Cell:
    return cell[0] + WAYS[way][0], cell[1] + WAYS[way][1]


def _opposite(way: int) -> int:
    return (way + 2) % 4
