"""What each kind of unit may do, and what it is worth in a fight."""

import pytest

from dragons_server.games.newworld.sight import update_knowledge
from dragons_server.games.newworld.views import view_of
from shared.games.newworld.battle.armies import army_of
from shared.games.newworld.battle.odds import odds
from shared.games.newworld.units.checking import unit_fault
from shared.games.newworld.units.unit import KINDS, UnitOrders
from tests.dragons_server.games.newworld.battle.field import colony
from tests.dragons_server.games.newworld.builder import RULES, unit, world_of


@pytest.mark.parametrize(
    ("kind", "missions"),
    [
        ("explorer", "wait go explore"),
        ("settler", "wait go found"),
        ("leader", "wait go found take destroy"),
        ("infantry", "wait go take destroy"),
        ("cavalry", "wait go take destroy"),
        ("artillery", "wait go take destroy"),
        ("ship", "wait go explore destroy"),
    ],
)
def test_each_kind_takes_its_own_missions_and_no_others(kind, missions):
    world, here = world_of(war=True), (16, 5) if kind == "ship" else (15, 5)
    own, town, ship = unit(world, 0, kind, here), colony(world, 1, (14, 5)), unit(world, 1, "ship", (17, 5))
    update_knowledge(world)
    offered = [
        UnitOrders(),
        UnitOrders("go", (here[0], 9)),
        UnitOrders("explore"),
        UnitOrders("found", (4, 10)),
        UnitOrders("take", target=town.id),
        UnitOrders("destroy", target=(ship if kind == "ship" else town).id),
    ]
    view = view_of(world, 0)
    assert [each.mission for each in offered if not unit_fault(view, own, each)] == missions.split()


@pytest.mark.parametrize("kind", KINDS)
def test_only_explorers_and_ships_see_three_squares(kind):
    world = world_of()
    unit(world, 0, kind, (5, 5))
    for x in (7, 8, 9):
        unit(world, 1, "explorer", (x, 5))
    update_knowledge(world)
    assert len(view_of(world, 0).seen_units) == (2 if kind in ("explorer", "ship") else 1)


@pytest.mark.parametrize("kind", KINDS)
def test_explorers_settlers_and_leaders_do_not_fight(kind):
    army = army_of(0, [unit(world_of(), 0, kind, (0, 0))])
    assert [each.arm for each in army.fighters] == (
        [] if kind in ("explorer", "settler", "leader") else [kind]
    )


@pytest.mark.parametrize("kind", ["infantry", "cavalry", "artillery", "ship"])
def test_a_higher_level_wins_more_battles(kind):
    world = world_of()
    raw, seasoned = (army_of(0, [unit(world, 0, kind, (0, 0), level) for _ in "ab"]) for level in (1, 3))
    assert odds(seasoned, raw, RULES.battle).victory > odds(raw, seasoned, RULES.battle).victory + 50
