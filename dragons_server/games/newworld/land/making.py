"""The land that a code stands for. Gold and tribes follow from the secret, so no code gives them away."""

from hashlib import shake_128

import numpy as np
from numpy.typing import NDArray

from dragons_server.games.fields import TOP, lowest, noise
from dragons_server.games.newworld.land import sites
from dragons_server.games.newworld.land.land import Land, Landmark
from dragons_server.games.newworld.land.regions import mask_of, regions
from dragons_server.games.newworld.land.relief import Relief, relief_of
from dragons_server.games.newworld.land.rivers import Waters, waters_of
from shared.dice import Dice
from shared.games.newworld.colonies.prospects import GOLD_ANYWHERE, GOLD_BY_MOUNTAINS, GOLD_BY_RIVERS
from shared.games.newworld.land.continent_code import ContinentCode
from shared.games.newworld.land.terrain import FLAT, Terrain
from shared.grid.geometry import Area, Mask, distance

Grid = NDArray[np.uint8]

_LONG_RIVER, _GREAT_LAKE, _HIGH_RANGE = 8, 6, 6
_SUMMIT = 62
"""The highest land of any map, in hundreds of metres."""


def land_of(code: ContinentCode, secret: bytes, *, seats: int, tribes: int) -> Land:
    relief = relief_of(code)
    waters = waters_of(relief)
    terrain = _terrain(code, relief, waters)
    land = Land(code.map.width, code.map.height, terrain.tobytes(), _gold(terrain, secret))
    land.landmarks = _landmarks(terrain, relief, waters)
    shores = sites.landfalls(land, seats)
    land.starts = [sites.start_off(land, shore) for shore in shores]
    land.tribe_sites = sites.tribe_sites(land, Dice.seeded(secret, "tribes"), shores, tribes)
    return land


def _terrain(code: ContinentCode, relief: Relief, waters: Waters) -> Grid:
    height, width = relief.ocean.shape
    y, x = np.mgrid[:height, :width].astype(np.int64)
    scale = 6 + min(width, height) // 12
    rivers = mask_of([square for river in waters.rivers for square in river], relief.ocean)
    # The wind is from the east, and leaves its rain there.
    damp = (
        noise(code.map, "damp", scale) + x * TOP // (4 * width) + _near(rivers | waters.lakes) * (TOP // 16)
    )
    warmth = y * TOP // height + noise(code.map, "warmth", scale) // 2 - relief.height // 12
    woods = noise(code.map, "woods", 6) + damp // 2

    terrain = np.full(rivers.shape, Terrain.GRASS.value, np.uint8)
    left = np.ones_like(rivers)
    for kind, mask in (
        (Terrain.OCEAN, relief.ocean),
        (Terrain.LAKE, waters.lakes),
        (Terrain.RIVER, rivers),
        (Terrain.MOUNTAIN, relief.mountains),
    ):
        terrain[mask & left] = kind.value
        left &= ~mask
    for kind, field, percent in (
        (Terrain.FROZEN, warmth, 8),
        (Terrain.DESERT, damp - warmth // 3, 10),
        (Terrain.JUNGLE, -damp - warmth, 14),
        (Terrain.FOREST, -woods, 42),
    ):
        taken = lowest(field, left, percent)
        terrain[taken] = kind.value
        left &= ~taken
    return terrain


def _near(mask: Mask) -> Mask:
    """The squares of ``mask`` and their eight neighbours."""
    padded = np.pad(mask, 1)
    rows = padded[:-2] | padded[1:-1] | padded[2:]
    return rows[:, :-2] | rows[:, 1:-1] | rows[:, 2:]


def _gold(terrain: Grid, secret: bytes) -> bytes:
    raw = shake_128(Dice.seeded(secret, "gold").key).digest(4 * terrain.size)
    richness, roll = np.divmod(np.frombuffer(raw, "<u4").astype(np.int64).reshape(terrain.shape), 1000)
    odds = (
        GOLD_ANYWHERE
        + _near(terrain == Terrain.MOUNTAIN) * GOLD_BY_MOUNTAINS
        + _near(terrain == Terrain.RIVER) * GOLD_BY_RIVERS
    )
    has_gold = np.isin(terrain, list(FLAT)) & (roll < odds)
    return bytes((has_gold * (1 + richness % 3)).astype(np.uint8).tobytes())


def _landmarks(terrain: Grid, relief: Relief, waters: Waters) -> list[Landmark]:
    """The greatest of each kind, and more of them on a larger map."""
    width, most = terrain.shape[1], 2 + min(terrain.shape) // 24
    heights = relief.height.ravel().tolist()
    top = max(heights)

    def area(square: int) -> Area:
        return square % width, square // width

    def middle(lake: list[int]) -> Area:
        centre = sum(at % width for at in lake) // len(lake), sum(at // width for at in lake) // len(lake)
        return min(map(area, lake), key=lambda other: distance(other, centre))

    ranges = [chain for chain in regions(terrain == Terrain.MOUNTAIN) if len(chain) >= _HIGH_RANGE]
    summits = [max(chain, key=heights.__getitem__) for chain in ranges]
    kinds = (
        [Landmark("river", area(each[0]), len(each)) for each in waters.rivers if len(each) >= _LONG_RIVER],
        [Landmark("peak", area(summit), heights[summit] * _SUMMIT // top) for summit in summits],
        [
            Landmark("lake", middle(each), len(each))
            for each in regions(waters.lakes)
            if len(each) >= _GREAT_LAKE
        ],
    )
    return [mark for kind in kinds for mark in sorted(kind, key=lambda mark: -mark.size)[:most]]
