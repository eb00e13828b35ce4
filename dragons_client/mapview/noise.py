"""Chance that depends on world position alone, so that separately painted chunks meet without a seam."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating]
Whole = NDArray[np.int64]

_SIDE = 512
_SAMPLES_PER_CELL = 24


class Noise:
    """A tile of fractal noise, roughly within -1 to 1, whose largest features are `size` cells wide."""

    def __init__(self, seed: int, size: float, roughness: float) -> None:
        frequency = _frequencies()
        strength = (1 + (frequency * size * 2) ** 2) ** (roughness - 2) * np.exp(-((frequency / 6) ** 2))
        phase = np.random.default_rng(seed).random(frequency.shape).astype(np.float32) * (2 * np.pi)
        tile = np.fft.irfft2(strength * (np.cos(phase) + 1j * np.sin(phase)))
        self._tile: Floats = ((tile - tile.mean()) / tile.std() * 0.36).astype(np.float32)

    def over(self, xs: Floats, ys: Floats) -> Floats:
        """The noise at every crossing of these columns and rows, which are given in cells."""
        top, down = _split(ys)
        left, across = _split(xs)
        rows = self._tile[top]
        rows += (self._tile[(top + 1) % _SIDE] - rows) * down[:, None]
        values = rows.take(left, axis=1)
        values += (rows.take((left + 1) % _SIDE, axis=1) - values) * across
        return values

    def at(self, xs: Floats, ys: Floats) -> Floats:
        """The noise near each of these points."""
        return self._tile[_split(ys)[0], _split(xs)[0]]


@cache
def _frequencies() -> Floats:
    """In single precision, which makes a tile much sooner."""
    waves = np.hypot(np.fft.fftfreq(_SIDE)[:, None], np.fft.rfftfreq(_SIDE)) * _SAMPLES_PER_CELL
    return np.asarray(waves, np.float32)


def _split(cells: Floats) -> tuple[Whole, Floats]:
    position = cells * _SAMPLES_PER_CELL
    whole = np.floor(position)
    return whole.astype(np.int64) % _SIDE, (position - whole).astype(np.float32)


@cache
def noise(seed: int, size: float, roughness: float) -> Noise:
    return Noise(seed, size, roughness)


def chance(columns: Whole, rows: Whole, salt: int) -> Floats:
    """A fixed number from 0 up to 1 for each lattice point."""
    mixed = (columns * 374761393 + rows * 668265263 + salt * 2246822519) & 0xFFFFFFFF
    for shift in (15, 13):
        mixed = ((mixed ^ (mixed >> shift)) * 1274126177) & 0xFFFFFFFF
    return ((mixed >> 8) / (1 << 24)).astype(np.float32)
