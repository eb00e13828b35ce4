"""The land that a map code stands for. All in whole numbers, so that every machine makes the same."""

from hashlib import shake_128

import numpy as np
from numpy.typing import NDArray

from shared.games.talisman.map_code import MapCode
from shared.grid.geometry import Mask
from shared.grid.terrain import Terrain

Field = NDArray[np.int64]

_TOP = 4096
_SEA_PERCENT = 22


def land_of(code: MapCode) -> bytes:
    y, x = np.mgrid[: code.height, : code.width].astype(np.int64)
    # A large map gets larger continents, and not just more of them.
    broad = max(9, min(code.width, code.height) // 5)
    inland = np.minimum(np.minimum(x, code.width - 1 - x), np.minimum(y, code.height - 1 - y))
    height = _noise(code, "height", broad) - np.maximum(0, 3 - inland) * _TOP // 14
    ridges = abs(_noise(code, "ridges", 12, octaves=2) - _TOP // 2) * 3 - height // 2
    damp = _noise(code, "damp", 7)
    warmth = y * _TOP // code.height + _noise(code, "warmth", 6) // 2

    terrain = np.full(height.shape, Terrain.PLAINS.value, np.uint8)
    left = np.ones(height.shape, np.bool_)
    # Each kind takes its share of what the earlier ones left, where its field is lowest.
    for kind, field, percent in (
        (Terrain.WATER, height, _SEA_PERCENT),
        (Terrain.MOUNTAIN, ridges, 9),
        (Terrain.FROZEN, warmth, 8),
        (Terrain.HILLS, ridges, 14),
        (Terrain.DESERT, damp // 2 - warmth, 12),
        (Terrain.SWAMP, height - damp, 8),
        (Terrain.FOREST, -damp, 38),
    ):
        taken = _lowest(field, left, percent)
        terrain[taken] = kind.value
        left &= ~taken
    return terrain.tobytes()


def _lowest(field: Field, among: Mask, percent: int) -> Mask:
    values = np.sort(field[among])
    return np.asarray(among & (field < values[len(values) * percent // 100]))


def _noise(code: MapCode, label: str, scale: int, octaves: int = 3) -> Field:
    """Smooth chance from 0 to ``_TOP``, with features about ``scale`` areas across and finer ones on top."""
    weights = [1 << (octaves - octave) for octave in range(octaves)]
    total = np.zeros((code.height, code.width), np.int64)
    for octave, weight in enumerate(weights):
        total += weight * _octave(code, f"{label}{octave}", max(2, scale >> octave))
    return total // sum(weights)


def _octave(code: MapCode, label: str, cell: int) -> Field:
    rows, columns = code.height // cell + 2, code.width // cell + 2
    raw = shake_128(f"{code}/{label}".encode()).digest(2 * rows * columns)
    knots = np.frombuffer(raw, "<u2").astype(np.int64).reshape(rows, columns) % _TOP
    return _stretched(_stretched(knots, code.height, cell).T, code.width, cell).T


def _stretched(knots: Field, length: int, cell: int) -> Field:
    before, past = np.divmod(np.arange(length, dtype=np.int64), cell)
    eased = (past * past * (3 * cell - 2 * past))[:, None]
    return np.asarray((knots[before] * (cell**3 - eased) + knots[before + 1] * eased) // cell**3)
