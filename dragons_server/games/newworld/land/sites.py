"""Where the ships start and where the tribes live."""

import numpy as np

from dragons_server.games.newworld.land.regions import mask_of, regions
from shared.dice import Dice
from shared.games.newworld.land.chart import Squares
from shared.games.newworld.land.terrain import FLAT, WALKABLE, Terrain
from shared.grid.geometry import Area, areas_of, distance, mark_disc

OFFSHORE = 3
"""Every ship starts this far due east of its landfall."""
ELBOW_ROOM = 7
"""No village lies this near a landfall, or another village, while the map has room."""
_FERTILE = (Terrain.GRASS, Terrain.FOREST, Terrain.JUNGLE, Terrain.RIVER)
_HINTERLAND = 4


def landfalls(squares: Squares, seats: int) -> list[Area]:
    """On the east coast of the large land masses, where the land is good, and far apart. North first."""
    masses = regions(squares.mask(WALKABLE))
    large = [square for mass in masses if len(mass) * 2 >= len(masses[0]) for square in mass]
    ocean = squares.mask({Terrain.OCEAN})
    easternmost = {y: x for x, y in areas_of(mask_of(large, ocean))}
    coast = [(x, y) for y, x in easternmost.items()]
    coast = [(x, y) for x, y in coast if ocean[y, x + 1 : x + OFFSHORE + 1].all()] or coast
    coast.sort(key=lambda area: -_worth(squares, area))
    # The best shores go with the worst, so that the rest are alike.
    coast = coast[len(coast) // 6 :] if len(coast) >= 4 * seats else coast
    alike = sum(_worth(squares, area) * 3 >= _worth(squares, coast[0]) * 2 for area in coast)
    coast = sorted(coast[: max(alike, 4 * seats)], key=lambda area: area[1])
    for gap in range(squares.height // max(seats, 2), 0, -1):
        chosen: list[Area] = []
        for area in coast:
            if all(distance(area, other) >= gap for other in chosen):
                chosen.append(area)
        if len(chosen) >= seats:
            return chosen[(len(chosen) - seats) // 2 :][:seats]
    return [coast[seat * len(coast) // seats] for seat in range(seats)]


def start_off(squares: Squares, landfall: Area) -> Area:
    around = squares.around((landfall[0] + OFFSHORE, landfall[1]), OFFSHORE)
    at_sea = (area for area in around if squares.terrain_at(area) == Terrain.OCEAN)
    return next(at_sea, (squares.width - 1, landfall[1]))


def tribe_sites(squares: Squares, dice: Dice, shores: list[Area], tribes: int) -> list[Area]:
    """Fewer than were asked for if the land cannot hold them."""
    free = squares.mask(FLAT - {Terrain.FROZEN})
    near_shores = np.zeros_like(free)
    for shore in shores:
        mark_disc(near_shores, shore, ELBOW_ROOM)
    free &= ~near_shores
    sites: list[Area] = []
    for room in (2 * ELBOW_ROOM, ELBOW_ROOM, ELBOW_ROOM // 2):
        taken = np.zeros_like(free)
        for site in sites:
            mark_disc(taken, site, room)
        while len(sites) < tribes and len(left := np.flatnonzero(free & ~taken)):
            y, x = divmod(int(left[dice.below(len(left))]), squares.width)
            sites.append((x, y))
            mark_disc(taken, (x, y), room)
    return sites


def _worth(squares: Squares, landfall: Area) -> int:
    return sum(squares.terrain_at(area) in _FERTILE for area in squares.around(landfall, _HINTERLAND))
