from functools import cache
from itertools import combinations, pairwise

import numpy as np
import pytest

from dragons_server.games.newworld.land.making import land_of
from dragons_server.games.newworld.land.regions import beside, regions
from dragons_server.games.newworld.land.relief import relief_of
from dragons_server.games.newworld.land.rivers import waters_of
from dragons_server.games.newworld.land.sites import ELBOW_ROOM, OFFSHORE
from shared.games.newworld.land.continent_code import ContinentCode
from shared.games.newworld.land.terrain import FLAT, WALKABLE, Terrain
from shared.grid.geometry import distance

USUAL = [f"00000{digit}-64x48-12-6" for digit in range(6)]
ODD = ["000000-32x32-1-40", "000001-32x32-40-0", "000002-255x32-12-6", "000003-32x255-1-0"]


@cache
def made(code, secret=b"one", seats=4):
    return land_of(ContinentCode.parsed(code), secret, seats=seats, tribes=6)


def test_a_code_gives_the_land_but_not_its_gold_or_tribes():
    one, other = made(USUAL[0]), made(USUAL[0], b"other")
    assert (one.terrain, one.landmarks, one.starts) == (other.terrain, other.landmarks, other.starts)
    assert one.gold != other.gold
    assert one.tribe_sites != other.tribe_sites
    assert one.terrain != made(USUAL[1]).terrain


@pytest.mark.parametrize("code", USUAL)
def test_a_map_has_every_terrain_and_room_for_its_tribes(code):
    land = made(code)
    assert set(land.terrain) >= WALKABLE | {Terrain.OCEAN}
    assert len(land.tribe_sites) == 6
    for site in land.tribe_sites:
        assert land.terrain_at(site) in FLAT
        assert all(distance(site, (x - OFFSHORE, y)) > ELBOW_ROOM for x, y in land.starts)


@pytest.mark.parametrize("code", USUAL + ODD)
def test_eight_ships_start_apart_and_equally_far_east_of_land(code):
    land = made(code, seats=8)
    assert len(set(land.starts)) == 8
    for x, y in land.starts:
        assert all(land.terrain_at((x - west, y)) == Terrain.OCEAN for west in range(OFFSHORE))
        assert land.terrain_at((x - OFFSHORE, y)) in WALKABLE


@pytest.mark.parametrize("code", USUAL)
def test_four_ships_have_elbow_room(code):
    assert all(distance(*two) >= 6 for two in combinations(made(code).starts, 2))


@pytest.mark.parametrize("code", USUAL)
def test_rivers_run_downhill_to_a_lake_or_the_sea(code):
    relief = relief_of(ContinentCode.parsed(code))
    waters = waters_of(relief)
    wet = set(np.flatnonzero(relief.ocean | waters.lakes).tolist())
    assert waters.rivers
    for river in waters.rivers:
        for upper, lower in pairwise(river):
            assert lower in beside(upper, 64, 64 * 48)
            assert waters.level.flat[lower] <= waters.level.flat[upper]
        assert wet & set(beside(river[-1], 64, 64 * 48))
        wet |= set(river)


def test_land_seeds_make_larger_masses_and_water_seeds_break_them_up():
    def masses(seeds):
        maps = (np.frombuffer(made(f"00000{n}-64x48-{seeds}").terrain, np.uint8) for n in range(5))
        return [regions(terrain.reshape(48, 64) != Terrain.OCEAN) for terrain in maps]

    def largest(seeds):
        return sum(len(each[0]) for each in masses(seeds))

    assert largest("25-6") > largest("12-6") > largest("3-6")
    assert sum(map(len, masses("12-40"))) > sum(map(len, masses("12-0")))


def test_landmarks_lie_on_their_kind_of_land():
    found = {(mark.kind, made(code).terrain_at(mark.area)) for code in USUAL for mark in made(code).landmarks}
    assert found == {("river", Terrain.RIVER), ("peak", Terrain.MOUNTAIN), ("lake", Terrain.LAKE)}


@pytest.mark.parametrize("neighbour", [Terrain.MOUNTAIN, Terrain.RIVER])
def test_gold_is_commoner_by_mountains_and_running_water(neighbour):
    near, far = [], []
    for land in map(made, USUAL[:2]):
        for area in land.around((32, 24), 30):
            around = {land.terrain_at(each) for each in land.around(area, 1)} & {
                Terrain.MOUNTAIN,
                Terrain.RIVER,
            }
            if land.terrain_at(area) in FLAT and around <= {neighbour}:
                (near if around else far).append(bool(land.gold_at(area)))
    assert np.mean(near) > 2 * np.mean(far) > 0
