"""Whole games of random plans."""

from collections import Counter
from functools import cache
from pathlib import Path

import msgspec
import pytest

from dragons_server.games.newworld.game import GAME
from dragons_server.games.newworld.glory.scoring import points_of_all
from shared.games.newworld.land.terrain import Terrain
from tests.dragons_server.games.newworld.conformity import change_hidden_facts, check_invariants
from tests.dragons_server.games.newworld.wanderer import begun, plans_for

LAVISH = GAME.load_rules(Path(__file__).with_name("lavish.toml"))
SEEDS = (0, 1, 2)
SEATS = 4


def loaded(stored):
    return msgspec.msgpack.decode(stored, type=GAME.world_type)


def small(seed):
    return begun(seed, SEATS, LAVISH if seed else None, width=36, height=32, last_turn=30)


@cache
def history(seed):
    """The stored world of every turn."""
    world = small(seed)
    stored = [msgspec.msgpack.encode(world)]
    while not world.outcome:
        GAME.advance(world, plans_for(world, seed))
        stored.append(msgspec.msgpack.encode(world))
    return stored


@pytest.mark.parametrize("seed", SEEDS)
def test_a_game_ends_and_its_invariants_hold_all_the_way(seed):
    kept = [0] * 3 * SEATS
    for world in map(loaded, history(seed)):
        check_invariants(world)
        points = points_of_all(world)
        before, kept = (
            kept,
            [own.of(each) for own in points for each in ("colonies", "exploration", "combat")],
        )
        assert all(old <= new for old, new in zip(before, kept, strict=True))
    assert world.outcome.scores == [GAME.figures(world, seat)["score"] for seat in range(SEATS)]
    assert all(world.outcome.ranks[seat] == 1 for seat in world.outcome.winners)


def test_the_random_games_settle_build_recruit_and_fight():
    worlds = [loaded(stored) for seed in SEEDS for stored in history(seed)]
    kinds = {type(event).__name__ for world in worlds for event in GAME.events(world, 0)}
    assert kinds >= {"ColonyFounded", "BuildingRaised", "UnitRecruited", "BattleFought", "StandingChanged"}


def test_a_game_that_is_stored_and_loaded_at_every_turn_is_the_same_game():
    stored = msgspec.msgpack.encode(small(1))
    for expected in history(1)[:-1]:
        assert stored == expected
        world = loaded(stored)
        GAME.advance(world, plans_for(world, 1))
        stored = msgspec.msgpack.encode(world)
    assert stored == history(1)[-1] != history(2)[-1]


def test_a_view_does_not_change_with_the_world():
    world = loaded(history(1)[10])
    views = [GAME.view(world, 0), GAME.watchers_view(world, True)]
    before = msgspec.json.encode(views)
    for _ in range(5):
        GAME.advance(world, plans_for(world, 1))
    assert msgspec.json.encode(views) == before


def test_changing_only_hidden_facts_changes_no_view():
    for turn, stored in enumerate(history(2)[:-1]):
        seat, world, other = turn % SEATS, loaded(stored), loaded(stored)
        change_hidden_facts(other, seat)
        assert GAME.view(other, seat) == GAME.view(world, seat)
        change_hidden_facts(other, None)
        assert GAME.watchers_view(other, False) == GAME.watchers_view(world, False)
        assert GAME.watchers_view(other, True) != GAME.watchers_view(world, True)


def test_each_nation_starts_at_sea_with_one_full_ship():
    world = begun(3, seats=8)
    assert len({nation.start for nation in world.nations}) == 8
    for seat, nation in enumerate(world.nations):
        ship, *aboard = world.units_of(seat)
        assert (ship.kind, world.land.terrain_at(ship.area)) == ("ship", Terrain.OCEAN)
        assert nation.chart.terrain_at(ship.area) == Terrain.OCEAN
        assert Counter(unit.kind for unit in aboard) == {
            "explorer": 3,
            "leader": 1,
            "infantry": 3,
            "settler": 1,
        }
        assert world.held_by(ship) == aboard


def test_the_map_options_make_the_code_and_the_code_makes_the_land():
    world = begun(1, width=40, height=33, land_seeds=20, water_seeds=2, tribes=0)
    assert str(world.code).endswith("-40x33-20-2")
    again = begun(2, map_code=str(world.code), tribes=2)
    assert again.land.terrain == world.land.terrain != begun(2, width=40, height=33).land.terrain
    assert (len(world.tribes), len(again.tribes)) == (0, 2)
