"""The shape of the continent: its coast, its ranges, and how high each square lies."""

from typing import NamedTuple

import numpy as np

from dragons_server.games.fields import TOP, Field, lowest, noise
from dragons_server.games.newworld.land.regions import mask_of, regions
from shared.dice import Dice
from shared.games.newworld.land.continent_code import ContinentCode
from shared.grid.geometry import Mask

EASTERN_SEA = 4
"""The columns that are always ocean, so that ships have room to start."""
_MOUNTAIN_PERCENT = 11


class Relief(NamedTuple):
    height: Field
    ocean: Mask
    lakes: Mask
    mountains: Mask


def relief_of(code: ContinentCode) -> Relief:
    width, height = code.map.width, code.map.height
    side = min(width, height)
    y, x = np.mgrid[:height, :width].astype(np.int64)
    inland = np.minimum(np.minimum(x, width - EASTERN_SEA - x), np.minimum(y, height - 1 - y))
    shelf = side // 6
    rise = _seeded(code, x, y) + noise(code.map, "coast", side // 4, octaves=5) * 3
    rise -= np.maximum(0, shelf - inland) ** 2 * TOP * 3 // (2 * shelf**2)
    land_percent = max(30, min(75, 48 + code.land_seeds - code.water_seeds // 2))
    dry = lowest(-rise, inland > 0, land_percent)
    ocean = next(mask_of(waters, dry) for waters in regions(~dry) if 0 in waters)

    rise -= rise[dry].min()
    rise = rise * TOP // rise[dry].max()
    ridges = abs(noise(code.map, "ridges", 12 + side // 6, octaves=4) - TOP // 2)
    crest = np.maximum(0, TOP // 2 - ridges * 4) + noise(code.map, "crags", 4, octaves=2) // 4
    elevation = rise + crest * np.minimum(rise, TOP // 2) // (TOP // 2)
    mountains = lowest(-crest - np.minimum(rise, TOP // 2) // 2, dry, _MOUNTAIN_PERCENT)
    return Relief(elevation, ocean, ~dry & ~ocean, mountains)


def _seeded(code: ContinentCode, x: Field, y: Field) -> Field:
    """Each land seed raises a dome, and each water seed digs a narrower hollow."""
    width, height = code.map.width, code.map.height
    # Read at a wandering place, so that no dome is round.
    x = x + (noise(code.map, "sway", width // 5) - TOP // 2) * width // (3 * TOP)
    y = y + (noise(code.map, "swell", height // 5) - TOP // 2) * height // (3 * TOP)

    def domes(label: str, count: int, margin: int, radius: int) -> Field:
        dice, highest = Dice.seeded(str(code.map), label), np.zeros_like(x)
        for _ in range(count):
            across = x * 1000 // width - dice.between(margin, 1000 - margin)
            down = y * 1000 // height - dice.between(margin, 1000 - margin)
            reach = dice.between(radius * 2 // 3, radius) ** 2
            highest = np.maximum(highest, (reach - across**2 - down**2) * TOP // reach)
        return highest

    return domes("land", code.land_seeds, 200, 300) - domes("water", code.water_seeds, 50, 130)
