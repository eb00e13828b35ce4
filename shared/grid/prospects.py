"""Where on the map a look would tell most."""

import numpy as np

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
    height, width = window.shape
    side = 2 * radius + 1
    sums = np.zeros((height + side, width + side), np.int64)
    sums[radius + 1 : radius + 1 + height, radius + 1 : radius + 1 + width] = window
    sums = sums.cumsum(axis=0).cumsum(axis=1)
    promise = sums[side:, side:] - sums[:-side, side:] - sums[side:, :-side] + sums[:-side, :-side]
    ys, xs = np.nonzero(window)
    across, down = abs(xs + left - origin[0]), abs(ys + top - origin[1])
    flight = 2 * np.maximum(across, down) + np.minimum(across, down)
    best = int((promise[ys, xs] * 1000 // (flight + 2 * _PATIENCE)).argmax())
    return int(xs[best]) + left, int(ys[best]) + top
