"""Smooth chance over a map, from which land is made. All in whole numbers, so that every machine agrees."""

from hashlib import shake_128

import numpy as np
from numpy.typing import NDArray

from shared.grid.geometry import Mask
from shared.grid.map_code import MapCode

Field = NDArray[np.int64]

TOP = 4096


def lowest(field: Field, among: Mask, percent: int) -> Mask:
    values = np.sort(field[among])
    return np.asarray(among & (field < values[len(values) * percent // 100]))


def noise(code: MapCode, label: str, scale: int, octaves: int = 3) -> Field:
    """Smooth chance from 0 to ``TOP``, with features about ``scale`` areas across and finer ones on top."""
    weights = [1 << (octaves - octave) for octave in range(octaves)]
    total = np.zeros((code.height, code.width), np.int64)
    for octave, weight in enumerate(weights):
        total += weight * _octave(code, f"{label}{octave}", max(2, scale >> octave))
    return total // sum(weights)


def _octave(code: MapCode, label: str, cell: int) -> Field:
    rows, columns = code.height // cell + 2, code.width // cell + 2
    raw = shake_128(f"{code}/{label}".encode()).digest(2 * rows * columns)
    knots = np.frombuffer(raw, "<u2").astype(np.int64).reshape(rows, columns) % TOP
    return _stretched(_stretched(knots, code.height, cell).T, code.width, cell).T


def _stretched(knots: Field, length: int, cell: int) -> Field:
    before, past = np.divmod(np.arange(length, dtype=np.int64), cell)
    eased = (past * past * (3 * cell - 2 * past))[:, None]
    return np.asarray((knots[before] * (cell**3 - eased) + knots[before + 1] * eased) // cell**3)
