"""Where homes, free cities and the parts go, so that no start is better than another."""

from collections.abc import Sequence
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from dragons_server.games.talisman.world import World
from shared.dice import Dice
from shared.games.talisman.rules import PARTS
from shared.grid.geometry import Area, Mask, areas_of, distance, least_distance, mark_disc
from shared.grid.terrain import Terrain

Points = NDArray[np.int64]

NEIGHBOUR_DISTANCES = (3, 4, 5)
"""Every home has a free city at about each of these distances."""
_LAYOUTS = 8
_SETTLING_ROUNDS = 8
_SAMPLED_AREAS = 1500
_HIDING_TRIES = 60
_CITY_SPACING = 3


def land_areas(world: World) -> list[Area]:
    return areas_of(_land(world))


def _land(world: World) -> Mask:
    grid = np.frombuffer(world.terrain, np.uint8).reshape(world.code.height, world.code.width)
    return np.asarray(grid != Terrain.WATER.value)


def home_sites(world: World, dice: Dice, land: Sequence[Area], seats: int) -> list[Area]:
    """The middles of provinces: of several tries, those that are most equal and furthest apart."""
    sample = np.array(
        [dice.pick(land) for _ in range(_SAMPLED_AREAS)] if len(land) > _SAMPLED_AREAS else land
    )
    layouts = [_settled(world, dice, sample, seats) for _ in range(_LAYOUTS)]

    def merit(homes: list[Area]) -> int:
        sizes = np.bincount(_nearest(sample, np.array(homes)), minlength=seats)
        apart = min((distance(a, b) for a, b in combinations(homes, 2)), default=1)
        return apart * (100 + 100 * int(sizes.min()) // int(sizes.max()))

    return max(layouts, key=merit)


def _settled(world: World, dice: Dice, sample: Points, seats: int) -> list[Area]:
    middles = sample[[dice.below(len(sample))]]
    room = _squares(sample, middles)
    while len(middles) < seats:
        middles = np.vstack([middles, sample[room.argmax()]])
        room = np.minimum(room, _squares(sample, middles[-1:]))
    for _ in range(_SETTLING_ROUNDS):
        owners = _nearest(sample, middles)
        sizes, sums = np.bincount(owners, minlength=seats)[:, None], np.zeros_like(middles)
        for axis in range(2):
            np.add.at(sums[:, axis], owners, sample[:, axis])
        middles = np.where(sizes, (2 * sums + sizes) // np.maximum(1, 2 * sizes), middles)
    homes: list[Area] = []
    for x, y in middles.tolist():
        homes.append(_good_ground_near(world, (x, y), homes))
    return homes


def _squares(points: Points, others: Points) -> Points:
    return np.asarray((points[:, :1] - others[:, 0]) ** 2 + (points[:, 1:] - others[:, 1]) ** 2)


def _nearest(points: Points, others: Points) -> Points:
    return np.asarray(_squares(points, others).argmin(axis=1))


def _good_ground_near(world: World, middle: Area, taken: Sequence[Area]) -> Area:
    radius = 3
    while not (near := [a for a in world.around(middle, radius) if world.is_land(a) and a not in taken]):
        radius *= 2
    return min(near, key=lambda area: 15 * distance(area, middle) - _growth(world, area))


def _growth(world: World, area: Area) -> int:
    return world.rules.terrain.of(world.terrain_at(area)).growth


def neighbour_site(world: World, dice: Dice, home: Area, homes: Sequence[Area], away: int) -> Area | None:
    """A place about ``away`` from ``home``, clear of other cities and further from other homes."""
    cities = [city.area for city in world.cities.values() if distance(city.area, home) <= away + 6]
    rivals = [other for other in homes if other != home and distance(other, home) <= 3 * away]

    def fault(area: Area) -> int:
        crowding = max(0, _CITY_SPACING - least_distance(area, cities))
        contested = max((away + 2 - distance(area, rival) for rival in rivals), default=0)
        return 4 * abs(distance(area, home) - away) + 5 * crowding + 2 * max(0, contested)

    free = [area for area in world.around(home, away + 2) if world.is_land(area) and area not in cities]
    return min(dice.shuffled(free), key=fault, default=None)


def lonely_site(world: World, dice: Dice, land: Sequence[Area]) -> Area | None:
    """Of a few places picked by the dice, the one furthest from any city."""
    tried = [dice.pick(land) for _ in range(12)]
    room = _squares(np.array(tried), np.array([city.area for city in world.cities.values()])).min(axis=1)
    return tried[int(room.argmax())] if room.max() > 2 else None


def hiding_places(world: World, homes: Sequence[Area]) -> list[Area]:
    """Apart from each other, and so that every home is about as far from its nearest one."""
    open_land, away = _land(world), world.rules.talisman.home_distance
    for city in world.cities.values():
        open_land[city.area[1], city.area[0]] = False
    while True:
        near = np.zeros_like(open_land)
        for home in homes:
            mark_disc(near, home, max(0, away - 1))
        ys, xs = np.nonzero(open_land & ~near)
        if len(xs) >= 4 * PARTS or away == 0:
            break
        away -= 1

    def pick() -> Area:
        index = world.dice.below(len(xs))
        return int(xs[index]), int(ys[index])

    def unfairness(parts: list[Area]) -> int:
        nearest = [least_distance(home, parts) for home in homes]
        apart = min(distance(a, b) for a, b in combinations(parts, 2))
        return max(nearest) - min(nearest) + 2 * max(0, 2 * world.rules.talisman.sense - apart)

    return min(([pick() for _ in range(PARTS)] for _ in range(_HIDING_TRIES)), key=unfairness)
