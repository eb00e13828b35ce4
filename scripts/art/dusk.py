"""Sky Siege's sky as a wash of colour, from edge to edge: warm at the sun, and night in the corners."""

import numpy as np
from PySide6.QtGui import QImage

from .pixels import Pixels, noise, rgb, smoothstep, to_image

_SIDE = 1280
_TINTS = {
    0.0: "#F0A040",
    0.09: "#DC7A34",
    0.14: "#A4482F",
    0.22: "#6E2C3E",
    0.34: "#45244C",
    0.52: "#27204C",
    0.75: "#151C42",
    1.0: "#0D1633",
    1.5: "#070C20",
}
"""By distance from the sun, where an edge is at 1. Dark enough for both teams' colours, and for fire."""


def bake_dusk() -> QImage:
    across = np.linspace(-1, 1, _SIDE)
    distance = np.hypot(across[:, None], across)
    stained = distance * (1 + 0.2 * _billows(1) * smoothstep(0.1, 0.4, distance))
    tints = np.array([rgb(tint) for tint in _TINTS.values()])
    colours = np.stack([np.interp(stained, list(_TINTS), channel) for channel in tints.T], axis=-1)
    far = smoothstep(0.2, 0.6, distance)
    for seed, tint, strength in ((20, "#17586A", 0.42), (40, "#6A2E6E", 0.3), (60, "#080A22", 0.3)):
        pool = _billows(seed)
        wet = 0.75 * smoothstep(0, 0.7, pool) + 0.25 * smoothstep(0.17, 0.21, pool)
        colours += (rgb(tint) - colours) * (wet * far * strength)[..., None]
    return to_image(colours * (1 + 0.07 * _billows(80, 40))[..., None])


def _billows(seed: int, size: float = 170) -> Pixels:
    octaves = [noise(_SIDE, _SIDE, 1.5 * size / 2**n, size / 2**n, seed + n) * 0.58**n for n in range(6)]
    return np.asarray(np.sum(octaves, axis=0) * 0.7)
