"""Where on the map a look would tell most."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from shared.grid.geometry import Area, Mask

_LONGEST = 255
_HORIZON = 16
_PATIENCE = 8
"""A place this far off must promise twice as much as one at hand."""


def best_spot(wanted: Mask, origin: Area, radius: int) -> Area | None:
    """The wanted area with most others within about ``radius``, for the least flight from ``origin``."""
    horizon = _HORIZON
    while True:
        left, top = max(0, origin[0] - horizon), max(0, origin[1] - horizon)
        window = wanted[top : origin[1] + horizon + 1, left : origin[0] + horizon + 1]
        if np.count_nonzero(window):
            break
        if window.shape == wanted.shape:
            return None
        horizon *= 3
    if horizon > _HORIZON:
        rows, columns = np.flatnonzero(window.any(axis=1)), np.flatnonzero(window.any(axis=0))
        window = window[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
        left, top = left + int(columns[0]), top + int(rows[0])
    height, width = window.shape
    x, y = _LONGEST + left - origin[0], _LONGEST + top - origin[1]
    flight = _flights()[y : y + height, x : x + width]
    y, x = divmod(int((_crowds(window, radius) * window // flight).argmax()), width)
    return x + left, y + top


@cache
def _flights() -> NDArray[np.int16]:
    """What a promise is divided by, for every place round the middle."""
    across = abs(np.arange(-_LONGEST, _LONGEST + 1, dtype=np.int16))
    return np.asarray(np.maximum(across, across[:, None]) + across + across[:, None] + 2 * _PATIENCE)


def _crowds(window: Mask, radius: int) -> NDArray[np.int32]:
    """A thousand for each set area in the square round an area."""
    height, width = window.shape
    side = 2 * radius + 1
    sums = np.zeros((height + side, width + side), np.int32)
    sums[radius + 1 : radius + 1 + height, radius + 1 : radius + 1 + width] = window
    np.add.accumulate(sums, axis=0, out=sums)
    strips = sums[side:] - sums[:-side]
    np.add.accumulate(strips, axis=1, out=strips)
    return np.asarray((strips[:, side:] - strips[:, :-side]) * 1000)
