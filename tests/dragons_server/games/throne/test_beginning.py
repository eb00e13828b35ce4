from collections import Counter

import pytest

from dragons_server.games.throne.game import GAME
from shared.games.throne.formulas import recruit_yield
from shared.games.throne.squares import UNREACHABLE, neighbours, steps_between, steps_from
from shared.games.throne.terrain import Terrain
from shared.mistake import Mistake
from tests.dragons_server.games.throne.builder import RULES

SIZES = [(16, 16), (17, 23), (32, 16), (10, 10), (11, 32)]


def new_world(seats, seed=0, teams=None, **options):
    return GAME.setup(RULES, GAME.declaration.checked(options, seats), teams or range(seats), b"%d" % seed)


def starts_of(world):
    return [world.owners.index(seat) for seat in range(len(world.realms))]


def check_fair(world):
    starts, seats = starts_of(world), len(world.realms)
    walks = [steps_from([start], world.terrain, world.width) for start in starts]
    assert walks[0].count(UNREACHABLE) == world.terrain.count(Terrain.CRAG)
    towns = [square for square, ground in enumerate(world.terrain) if ground is Terrain.TOWN]
    assert all(recruit_yield(GAME.view(world, 0), town) for town in towns)
    lots = set()
    for seat, (start, walk) in enumerate(zip(starts, walks, strict=True)):
        rivals = [other for other in walks if other is not walk]
        own_towns = sorted(walk[town] for town in towns if all(walk[town] < other[town] for other in rivals))
        assert own_towns[0] == 2
        assert recruit_yield(GAME.view(world, seat), start) == 3
        nearest = sorted(walk[other] for other in starts)[1 : 4 if seats == 4 else 3]
        lots.add((tuple(own_towns), tuple(nearest)))
    assert len(lots) == 1


@pytest.mark.parametrize(
    ("seats", "width", "height"),
    [(seats, *size) for seats in range(1, 9) for size in SIZES[: 5 if seats < 5 else 3]],
)
def test_every_square_can_be_reached_and_every_start_has_the_same_recruits_towns_and_neighbours(
    seats, width, height
):
    for seed in range(2):
        check_fair(new_world(seats, seed, width=width, height=height))


@pytest.mark.parametrize("seats", [2, 4])
def test_two_or_four_players_have_the_same_land_at_every_distance(seats):
    world = new_world(seats, width=17)
    lands = [
        Counter(zip(steps_from([start], world.terrain, 17), world.terrain, strict=True))
        for start in starts_of(world)
    ]
    assert all(land == lands[0] for land in lands)


def test_a_board_for_four_is_its_own_mirror_image_so_that_no_hooked_cross_appears():
    for seed in range(3):
        terrain = new_world(4, seed).terrain
        rows = [terrain[first : first + 16] for first in range(0, 256, 16)]
        assert rows == rows[::-1] == [row[::-1] for row in rows]


@pytest.mark.parametrize("ground", [Terrain.FOREST, Terrain.MOUNTAIN, Terrain.SWAMP])
def test_like_land_lies_together(ground):
    alike = by_chance = 0
    for seed in range(6):
        terrain = new_world(2 + seed, seed).terrain
        beside = [
            terrain[each]
            for square in range(256)
            if terrain[square] is ground
            for each in neighbours(16, 16)[square]
        ]
        alike, by_chance = alike + beside.count(ground), by_chance + len(beside) * terrain.count(ground) / 256
    assert alike > 2 * by_chance


def test_each_starts_with_one_city_and_no_troops_on_sixteen_squares_a_side():
    world = new_world(8)
    assert (world.width, world.height, sum(world.troops), world.tick) == (16, 16, 0, 1)
    assert {(player.cities, player.land) for player in GAME.view(world, 0).players} == {(1, 1)}
    assert {realm.points for realm in world.realms} == {30}


def test_team_mates_start_side_by_side():
    for seed in range(5):
        starts = starts_of(new_world(6, seed, teams=[0, 1, 2, 0, 1, 2]))
        gap = min(steps_between(16, starts[0], other) for other in starts[1:])
        assert [steps_between(16, starts[seat], starts[seat + 3]) for seat in range(3)] == [gap] * 3


@pytest.mark.parametrize(("pace", "seconds"), [(100, 1), (50, 2), (2000, 0.05)])
def test_the_pace_sets_the_tick_and_the_limit_stays_in_real_minutes(pace, seconds):
    world = new_world(2, pace=pace, minute_limit=7)
    assert (GAME.tick_seconds(world), world.last_tick * seconds) == (seconds, 7 * 60)


def test_a_game_started_alone_has_no_end():
    world = new_world(1, minute_limit=1)
    for _ in range(100):
        GAME.advance(world)
    assert (GAME.outcome(world), world.tick) == (None, 101)


def test_a_crowd_is_refused_a_small_board():
    with pytest.raises(Mistake, match="15x30 is too small for 5 players"):
        new_world(5, width=15, height=30)
