"""Distances, discs and bearings on a square grid, in whole numbers. North is toward y = 0."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import repeat
from math import dist

import numpy as np
from numpy.typing import NDArray

Area = tuple[int, int]
Mask = NDArray[np.bool_]

_MANY = 8
"""From so many discs on, marking them all at once is quicker."""
BEARINGS: dict[str, Area] = {
    "north": (0, -1),
    "north_east": (1, -1),
    "east": (1, 0),
    "south_east": (1, 1),
    "south": (0, 1),
    "south_west": (-1, 1),
    "west": (-1, 0),
    "north_west": (-1, -1),
}


def distance(a: Area, b: Area) -> int:
    """The straight distance, rounded to the nearest whole area."""
    # No root of a whole number comes near a half, so every machine rounds it alike.
    return int(dist(a, b) + 0.5)


def least_distance(area: Area, others: Iterable[Area]) -> int:
    """To the nearest of ``others``, of which there must be one."""
    return int(min(map(dist, others, repeat(area))) + 0.5)


@cache
def _offsets(radius: int) -> tuple[Area, ...]:
    span = range(-radius, radius + 1)
    inside = [(x, y) for y in span for x in span if distance((0, 0), (x, y)) <= radius]
    return tuple(sorted(inside, key=lambda offset: offset[0] ** 2 + offset[1] ** 2))


def areas_around(centre: Area, radius: int, width: int, height: int) -> list[Area]:
    """The areas of the map within ``radius``, nearest first."""
    x, y = centre
    if radius <= x < width - radius and radius <= y < height - radius:
        return [(x + dx, y + dy) for dx, dy in _offsets(radius)]
    return [(x + dx, y + dy) for dx, dy in _offsets(radius) if 0 <= x + dx < width and 0 <= y + dy < height]


@cache
def _stamp(radius: int) -> Mask:
    y, x = np.ogrid[-radius : radius + 1, -radius : radius + 1]
    return np.asarray(x * x + y * y <= radius * radius + radius)


def mark_disc(mask: Mask, centre: Area, radius: int) -> None:
    """Sets every area of ``mask`` (indexed ``[y, x]``) within ``radius``."""
    height, width = mask.shape
    x, y = centre
    if radius <= x < width - radius and radius <= y < height - radius:
        square = mask[y - radius : y + radius + 1, x - radius : x + radius + 1]
        square |= _stamp(radius)
        return
    radius = min(radius, width + height)
    left, top = centre[0] - radius, centre[1] - radius
    x0, y0 = max(left, 0), max(top, 0)
    x1, y1 = min(centre[0] + radius + 1, width), min(centre[1] + radius + 1, height)
    square = mask[y0:y1, x0:x1]
    square |= _stamp(radius)[y0 - top : y1 - top, x0 - left : x1 - left]


def mark_discs(mask: Mask, centres: Sequence[Area], radius: int) -> None:
    if len(centres) < _MANY:
        for centre in centres:
            mark_disc(mask, centre, radius)
        return
    height, width = mask.shape
    row = width + 2 * radius
    framed = np.zeros((height + 2 * radius) * row, np.bool_)
    middles = np.array([(y + radius) * row + x + radius for x, y in centres])
    framed[middles[:, None] + disc_steps(radius, row)] = True
    mask |= framed.reshape(-1, row)[radius : radius + height, radius : radius + width]


@lru_cache(maxsize=256)
def disc_steps(radius: int, row: int) -> NDArray[np.intp]:
    """From a disc's middle to each of its areas, in a flat grid whose rows are that long."""
    ys, xs = np.nonzero(_stamp(radius))
    return (ys - radius) * row + xs - radius


def disc(centre: Area, radius: int, width: int, height: int) -> Mask:
    mask = np.zeros((height, width), np.bool_)
    mark_disc(mask, centre, radius)
    return mask


def bearing(origin: Area, target: Area) -> str:
    """The nearest of the eight BEARINGS from one area to another."""
    dx, dy = target[0] - origin[0], target[1] - origin[1]
    # 12/5 stands for the tangent of 67.5 degrees.
    step = (
        0 if 12 * abs(dx) < 5 * abs(dy) else np.sign(dx),
        0 if 12 * abs(dy) < 5 * abs(dx) else np.sign(dy),
    )
    return next(name for name, offset in BEARINGS.items() if offset == step)


def wedge(origin: Area, toward: str, width: int, height: int) -> Mask:
    """The quarter of the map that lies within 45 degrees of a bearing."""
    ux, uy = BEARINGS[toward]
    x = np.arange(-origin[0], width - origin[0], dtype=np.int16)
    y = np.arange(-origin[1], height - origin[1], dtype=np.int16)[:, None]
    return np.asarray(x * ux + y * uy >= abs(x * uy - y * ux))


def areas_of(mask: Mask) -> list[Area]:
    """The set areas, row by row."""
    ys, xs = np.nonzero(mask)
    return list(zip(xs.tolist(), ys.tolist(), strict=True))
