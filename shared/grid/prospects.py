"""Where on the map a look would tell most."""

import numpy as np
from numpy.typing import NDArray

from shared.grid.geometry import Area, Mask

_HORIZON = 16
_PATIENCE = 8
"""A place this far off must promise twice as much as one at hand."""


def best_spot(wanted: Mask, origin: Area, radius: int) -> Area | None:
    """The wanted area with most others within about ``radius``, for the least flight from ``origin``."""
    horizon = _HORIZON
    while True:
        left, top = max(0, origin[0] - horizon), max(0, origin[1] - horizon)
        window = wanted[top : origin[1] + horizon + 1, left : origin[0] + horizon + 1]
        if window.any():
            break
        if window.shape == wanted.shape:
            return None
        horizon *= 3
    if horizon > _HORIZON:
        rows, columns = np.flatnonzero(window.any(axis=1)), np.flatnonzero(window.any(axis=0))
        window = window[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
        left, top = left + int(columns[0]), top + int(rows[0])
    height, width = window.shape
    across = abs(np.arange(left - origin[0], left - origin[0] + width, dtype=np.int32))
    down = abs(np.arange(top - origin[1], top - origin[1] + height, dtype=np.int32))[:, None]
    flight = np.maximum(across, down) + across + (down + 2 * _PATIENCE)
    y, x = divmod(int((_crowds(window, radius) * window // flight).argmax()), width)
    return x + left, y + top


def _crowds(window: Mask, radius: int) -> NDArray[np.int32]:
    """A thousand for each set area in the square round an area."""
    height, width = window.shape
    side = 2 * radius + 1
    sums = np.zeros((height + side, width + side), np.int32)
    sums[radius + 1 : radius + 1 + height, radius + 1 : radius + 1 + width] = window
    np.add.accumulate(sums, axis=0, out=sums)
    strips = sums[side:] - sums[:-side]
    np.add.accumulate(strips, axis=1, out=strips)
    return (strips[:, side:] - strips[:, :-side]) * 1000
