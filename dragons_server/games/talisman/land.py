"""The land that a map code stands for. All in whole numbers, so that every machine makes the same."""

import numpy as np

from dragons_server.games.fields import TOP, lowest, noise
from shared.grid.map_code import MapCode
from shared.grid.terrain import Terrain

_SEA_PERCENT = 22


def land_of(code: MapCode) -> bytes:
    y, x = np.mgrid[: code.height, : code.width].astype(np.int64)
    # A large map gets larger continents, and not just more of them.
    broad = max(9, min(code.width, code.height) // 5)
    inland = np.minimum(np.minimum(x, code.width - 1 - x), np.minimum(y, code.height - 1 - y))
    height = noise(code, "height", broad) - np.maximum(0, 3 - inland) * TOP // 14
    ridges = abs(noise(code, "ridges", 12, octaves=2) - TOP // 2) * 3 - height // 2
    damp = noise(code, "damp", 7)
    warmth = y * TOP // code.height + noise(code, "warmth", 6) // 2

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
        taken = lowest(field, left, percent)
        terrain[taken] = kind.value
        left &= ~taken
    return terrain.tobytes()
