"""What the conformance suite must be told about New World."""

from pathlib import Path

import msgspec
from msgspec.structs import astuple, replace

from dragons_server.games.newworld.colonies.founding import add_colony
from dragons_server.games.newworld.game import GAME
from dragons_server.games.newworld.glory.scoring import points_of_all
from dragons_server.games.newworld.trade.crates import dispatch
from shared.dice import Dice
from shared.games.newworld.battle.tactics import chosen
from shared.games.newworld.colonies.sites import footprint
from shared.games.newworld.colonies.stores import Stores
from shared.games.newworld.land.terrain import WALKABLE, Terrain
from shared.games.newworld.plan import Plan, Step
from shared.games.newworld.rules import room
from shared.games.newworld.scenarios.flagship import leash_mask
from shared.games.newworld.units.edits import as_planned
from shared.games.newworld.units.findings import Findings
from shared.games.newworld.units.unit import UnitOrders
from tests.dragons_server.games.newworld.battle.front import front, position
from tests.dragons_server.games.newworld.glory.contest import disguise
from tests.dragons_server.games.newworld.trade.harbour import check_trade

OPTIONS = {"width": 36, "height": 32, "last_turn": 16}
TABLES = {
    "usual": (["hard", "normal", "easy", "idle"], None),
    "lavish": (["random", "hard", "random", "normal"], Path(__file__).with_name("lavish.toml")),
    "flagship": (
        ["hard", "random", "random", "normal"],
        Path(__file__).with_name("lavish.toml"),
        {"flagship": True, "flagship_leash": "city", "flagship_disclosure": "own"},
    ),
}
"""The bots, the rule file and any further options of each kind of game to try."""


def check_invariants(world):
    check_trade(world)
    if flagships := world.scenarios.flagship:
        assert flagships.standing() == [seat for seat, _ in world.living()]
        for seat in flagships.standing():
            ship = world.units[flagships.ids[seat]]
            assert ship.seat == seat
            assert leash_mask(GAME.view(world, seat))[ship.area[1], ship.area[0]]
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


def change_hidden_facts(world, seat):
    """All that ``seat`` may not know; for None, all that is not public."""
    known = GAME.watchers_view(world, False).chart if seat is None else world.nations[seat].chart
    points = points_of_all(world)
    world.dice, world.land.gold = Dice.seeded("another"), bytes([3]) * len(world.land.gold)
    world.land.terrain = bytes(each or Terrain.LAKE for each in known.terrain)
    for other, nation in world.living():
        if other == seat:
            continue
        nation.war, nation.halted = tuple(each for each in nation.war if each == seat), not nation.halted
        nation.colony_points, nation.landmark_points = nation.colony_points + 5, nation.landmark_points - 5
        nation.relations.levels = {
            key: level for key, level in nation.relations.levels.items() if key == seat
        }
        nation.relations.offers |= {third: 99 for third in range(len(world.nations)) if third != seat}
        nation.relations.may_rebel_from = 99
        if nation.ensign:
            nation.ensign.name, nation.ensign.home = "Another", (0, 0)
            world.units[nation.ensign.ship].level = 4
        nation.commerce.standing, nation.commerce.tariffs = (), (0, 1)
        dispatch(world, add_colony(world, other, (0, 0)), Stores(wood=5), world.turn + 2, "mother")
        world.add_unit(other, "cavalry", (0, 0))
        for unit in world.units_of(other):
            unit.orders = UnitOrders("go", (1, 1))
        for colony in world.colonies_of(other):
            colony.stores, colony.people, colony.queue = Stores(gold=7), 77, ()
        disguise(world, other, points[other])


def full_sight_shows_more(world):
    return True


def world_at_war(seats, seed):
    """Seat 0's standing orders bring on two battles, which all want to fight by hand."""
    world = front(2, seats, seed, enemies=(1, 2), battle_seconds=10)
    for nation in world.nations:
        nation.by_hand = True
    return world


def a_battle_move(view):
    return chosen(position(view))


def read_findings(sent):
    return msgspec.json.decode(sent, type=Findings)


def with_a_step(view, findings, plan, dice):
    """The steps that ``findings`` tell of and one more, which may be illegal or clash with one on its way."""
    steps = read_findings(findings[-1]).steps if findings else ()
    units = as_planned(view, Plan(steps=tuple(steps))).units
    if not units:
        return plan
    unit = dice.pick([each for each in units if each.holder is None])
    return replace(plan, steps=(*steps, Step(unit.id, dice.pick(view.chart.around(unit.area, 1)))))


def bad_uploads(world, seat):
    """Uploads in which every order is to be refused."""
    own, rivals = world.units_of(seat), [unit for unit in world.units.values() if unit.seat != seat]
    yield {"units": {str(unit.id): {"mission": "explore"} for unit in rivals} | {"5": {}}}
    yield {"units": {str(unit.id): {"mission": "go", "goal": [254, 254]} for unit in own} | {"x": None}}
    yield {"colonies": {str(key): {"queue": [7]} for key in (5, *world.colonies)}}
    yield {"steps": [{"unit": unit.id, "area": unit.area} for unit in world.units.values()] + [5]}
    yield {"transfers": [{"unit": 5}], "namings": [{"area": [0, 0], "name": "\n"}], "halted": "yes"}
    yield {"proposals": [{"other": seat, "level": 1}, {"other": 7, "level": 9}], "independence": "yes"}
    yield {
        "trades": [
            *msgspec.to_builtins(GAME.standing_plan(GAME.view(world, seat)).trades),
            5,
            *({"trade": "answer", "colony": key, "offer": 0, "quantity": 1} for key in world.colonies),
        ]
    }
    yield {"withdrawn": [0, "x", *(offer.id for offer in world.offers if offer.seat != seat)]}
    yield {"war": [*world.nations[seat].war, seat, 31], "gifts": []}
