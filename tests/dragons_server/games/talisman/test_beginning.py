from collections import Counter
from hashlib import sha256
from itertools import combinations

import pytest

from dragons_server.games.talisman.land import land_of
from shared.games.talisman.pieces import HATCHED
from shared.grid.geometry import distance
from shared.grid.map_code import MapCode
from shared.grid.terrain import Terrain
from tests.dragons_server.games.talisman.played import match, played


def test_each_player_starts_with_a_home_twenty_eggs_two_dragons_and_500_gold():
    for view in match().views:
        assert [city.home for city in view.cities] == [True]
        assert len(view.eggs) == 20
        assert [egg.warmth for egg in view.eggs if egg.nest is not None] == [HATCHED // 2] * 2
        assert [dragon.area for dragon in view.dragons] == [view.home] * 2
        assert view.gold == 500


def test_six_players_get_32_by_24_areas_and_five_free_cities_each():
    world = match().world
    assert (world.code.width, world.code.height) == (32, 24)
    assert sum(city.seat is None for city in world.cities.values()) == 30


@pytest.mark.parametrize(("seats", "width", "height"), [(1, 16, 12), (4, 16, 12), (32, 0, 0), (2, 255, 12)])
def test_cities_and_parts_stand_on_land_and_apart_on_any_map(seats, width, height):
    for seed in range(3):
        world = match(seed, seats, width=width, height=height).world
        areas = [city.area for city in world.cities.values()] + [part.area for part in world.parts]
        assert all(map(world.is_land, areas))
        assert len(set(areas)) == len(areas)


@pytest.mark.parametrize("seed", range(8))
def test_starts_are_fair(seed):
    world = match(seed).world
    homes = [realm.home for realm in world.realms]
    assert min(distance(a, b) for a, b in combinations(homes, 2)) >= 7
    free = [city.area for city in world.cities.values() if city.seat is None]
    assert all(sum(distance(home, area) <= 6 for area in free) >= 3 for home in homes)
    nearest = [min(distance(home, part.area) for part in world.parts) for home in homes]
    assert min(nearest) >= world.rules.talisman.home_distance
    assert max(nearest) - min(nearest) <= 5


def test_a_map_code_rebuilds_the_land_and_gives_away_no_part():
    first, second = (match(seed, map_code="K7M2QX-32x24").world for seed in (1, 2))
    assert first.terrain == second.terrain
    assert {city.area for city in first.cities.values()} == {city.area for city in second.cities.values()}
    assert [part.area for part in first.parts] != [part.area for part in second.parts]


def test_a_map_code_means_the_same_land_in_every_version():
    assert sha256(land_of(MapCode("K7M2QX", 32, 24))).hexdigest()[:16] == "0d7cfbb84844eb44"


def test_the_map_code_is_told_only_when_the_game_is_over():
    game = match(month_limit=1)
    assert game.views[0].map_code == ""
    game.resolve(game.plans())
    assert MapCode.parsed(game.views[0].map_code) == game.world.code


def test_the_land_has_every_terrain_in_regions_with_frost_north_of_desert():
    width, land = 60, land_of(MapCode("K7M2QX", 60, 40))
    assert set(land) == set(Terrain) - {Terrain.UNKNOWN}
    alike = sum(land[index] == land[index + 1] for index in range(len(land) - 1))
    assert alike > 0.7 * len(land)
    rows = {
        kind: [i // width for i, t in enumerate(land) if t == kind]
        for kind in (Terrain.FROZEN, Terrain.DESERT)
    }
    assert max(rows[Terrain.FROZEN]) < min(rows[Terrain.DESERT])


def test_no_seat_is_tied_to_one_home():
    homes = Counter(match(seed, map_code="K7M2QX-32x24").world.realms[0].home for seed in range(30))
    assert len(homes) == 6


def test_new_cities_are_founded_as_the_game_goes():
    assert len(played(25).cities) > len(played(0).cities)
