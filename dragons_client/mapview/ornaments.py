"""What the mapmaker draws where nothing is known: compass roses, beasts, and clouds at the frontier.

Each has a fixed place, and is left out once the land beneath it is explored.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import compress
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from dragons_client.mapview.noise import chance
from dragons_client.mapview.pigment import Mask

RHUMB_CELLS = 13
"""How far a compass rose's lines reach."""

_ACROSS, _DOWN = 7, 5
_FIGURES = ("compass", "serpent", "cloud-3", "wyvern", "ship", "cloud-2", "")


class Ornament(NamedTuple):
    art: str
    x: float
    y: float
    size: float


def _figures(left: int, top: int, right: int, bottom: int) -> Iterator[Ornament]:
    for row in range(top // _DOWN, bottom // _DOWN + 1):
        for column in range(left // _ACROSS - 1, right // _ACROSS + 1):
            x = column * _ACROSS + row % 2 * _ACROSS // 2 + 2.5
            y = row * _DOWN + (column * 7 + row * 3) % 2 + 2.5
            # Counting so, each place and its six neighbours all differ.
            if art := _FIGURES[(column - row // 2 + 3 * row) % len(_FIGURES)]:
                yield Ornament(art, x, y, 0.9)


def compass_places(left: int, top: int, side: int) -> list[tuple[float, float]]:
    """The roses whose lines may cross this square of cells."""
    reach = side + RHUMB_CELLS
    nearby = _figures(left - RHUMB_CELLS, top - RHUMB_CELLS, left + reach, top + reach)
    return [(figure.x, figure.y) for figure in nearby if figure.art == "compass"]


@lru_cache(maxsize=2)
def _places(width: int, height: int) -> tuple[list[Ornament], NDArray[np.intp]]:
    """Every figure of a blank map, and their rows and columns."""
    inside = [f for f in _figures(0, 0, width, height) if 1 < f.x < width - 1 and 1 < f.y < height - 1]
    return inside, np.array([[f.y for f in inside], [f.x for f in inside]], np.intp)


def ornaments(known: Mask) -> list[Ornament]:
    every, (ys, xs) = _places(known.shape[1], known.shape[0])
    left_blank = ~_widened(known, 1, 1)[ys, xs]
    figures = list(compress(every, left_blank.tolist()))
    drawn_on = np.zeros_like(known)
    drawn_on[ys[left_blank], xs[left_blank]] = True
    free = ~_widened(known, 1, 0) & ~_widened(drawn_on, 2, 1)
    rows, columns = np.nonzero(free & _widened(known, 2, 1))
    luck, look = chance(columns, rows, 1), chance(columns, rows, 2)
    clouds = []
    for x, y, roll, shape in zip(columns.tolist(), rows.tolist(), luck.tolist(), look.tolist(), strict=True):
        if (x + y) % 2 == 0 and roll < 0.5:
            kind = int(shape * 3)
            clouds.append(Ornament(f"cloud-{(kind + 1) % 3 + 1}", x + 0.2 + roll, y + 0.4, 0.62))
            clouds.append(Ornament(f"cloud-{kind + 1}", x + 0.8 - roll, y + 0.72, 0.86))
    return figures + clouds


def _widened(mask: Mask, across: int, down: int) -> Mask:
    height, width = mask.shape
    padded = np.pad(mask, ((down, down), (across, across)))
    wide = np.zeros_like(mask)
    for y in range(2 * down + 1):
        for x in range(2 * across + 1):
            wide |= padded[y : y + height, x : x + width]
    return wide
