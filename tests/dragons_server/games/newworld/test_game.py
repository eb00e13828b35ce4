"""Whole games of random plans."""

from collections import Counter
from functools import cache
from pathlib import Path

import msgspec
import pytest
from msgspec.structs import astuple

from dragons_server.games.newworld.colonies.founding import add_colony
from dragons_server.games.newworld.game import GAME
from shared.dice import Dice
from shared.games.newworld.colonies.sites import footprint
from shared.games.newworld.colonies.stores import Stores
from shared.games.newworld.rules import room
from shared.games.newworld.terrain import WALKABLE, Terrain
from shared.games.newworld.units import UnitOrders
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


def check_invariants(world):
    for unit in world.units.values():
        assert world.nations[unit.seat].out_at is None
        assert len(world.held_by(unit)) <= room(world.rules, unit)
        if unit.holder is None:
            assert world.land.terrain_at(unit.area) in ({Terrain.OCEAN} if unit.kind == "ship" else WALKABLE)
        else:
            holder = world.units[unit.holder]
            assert (holder.seat, holder.area) == (unit.seat, unit.area)
            assert unit.kind in world.rules.units[holder.kind].holds
    built = [
        area
        for colony in world.colonies.values()
        for building in colony.buildings
        for area in footprint(world.rules.colonies, building.kind, building.area)
    ]
    assert len(set(built)) == len(built)
    for colony in world.colonies.values():
        assert min(astuple(colony.stores)) >= 0
        assert colony.people > 0
        assert all(building.level <= colony.level for building in colony.buildings)
    for seat, nation in enumerate(world.nations):
        assert all(
            known in (0, true) for known, true in zip(nation.chart.terrain, world.land.terrain, strict=True)
        )
        view = GAME.view(world, seat)
        assert msgspec.json.decode(msgspec.json.encode(view), type=type(view)) == view
        standing = GAME.standing_plan(view)
        assert GAME.check_plan(view, standing, msgspec.json.decode(msgspec.json.encode(standing))) == (
            standing,
            [],
        )


@pytest.mark.parametrize("seed", SEEDS)
def test_a_game_ends_and_its_invariants_hold_all_the_way(seed):
    scores = [0] * SEATS
    for world in map(loaded, history(seed)):
        check_invariants(world)
        before, scores = scores, [GAME.figures(world, seat)["score"] for seat in range(SEATS)]
        assert all(old <= new for old, new in zip(before, scores, strict=True))
    assert world.outcome.scores == scores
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


def change_hidden_facts(world, seat):
    """All that ``seat`` may not know; for None, all that is not public."""
    known = GAME.watchers_view(world, False).chart if seat is None else world.nations[seat].chart
    world.dice, world.land.gold = Dice.seeded("another"), bytes([3]) * len(world.land.gold)
    world.land.terrain = bytes(each or Terrain.LAKE for each in known.terrain)
    for other, nation in world.living():
        if other == seat:
            continue
        nation.war, nation.halted = tuple(each for each in nation.war if each == seat), not nation.halted
        nation.colony_points, nation.landmark_points = nation.colony_points + 5, nation.landmark_points - 5
        add_colony(world, other, (0, 0))
        world.add_unit(other, "cavalry", (0, 0))
        for unit in world.units_of(other):
            unit.orders = UnitOrders("go", (1, 1))
        for colony in world.colonies_of(other):
            colony.stores, colony.people, colony.queue = Stores(gold=7), 77, ()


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
