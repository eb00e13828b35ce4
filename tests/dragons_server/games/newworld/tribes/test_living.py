import pytest
from msgspec.structs import replace

from dragons_server.games.newworld.tribes.living import tribes_act
from shared.games.newworld.battle.events import BattleFought
from shared.games.newworld.tribes.events import TribeConverted, TribeForgave, TurnedBack
from tests.dragons_server.games.newworld.battle.field import colony, tribe
from tests.dragons_server.games.newworld.builder import RULES, told, unit, world_of

CERTAIN = replace(RULES, tribes=replace(RULES.tribes, patrol_chance=100, conversion_a_level=100))


@pytest.mark.parametrize(
    ("friendly", "area", "battles"), [(False, (8, 5), 1), (False, (9, 5), 0), (True, (8, 5), 0)]
)
def test_only_a_hostile_tribe_meets_soldiers_and_only_in_its_range(friendly, area, battles):
    world = world_of(rules=CERTAIN)
    tribe(world, (5, 5), friendly)
    unit(world, 0, "infantry", area)
    tribes_act(world)
    assert len(told(world, 0, BattleFought)) == battles


def test_the_unarmed_are_led_out_unharmed():
    world = world_of(rules=CERTAIN)
    people = tribe(world, (5, 5), friendly=False)
    settler = unit(world, 0, "settler", (7, 5), mission="go", goal=(1, 5))
    tribes_act(world)
    assert not people.ranges_over(settler.area)
    assert settler.orders.mission == "wait"
    assert told(world, 0, TurnedBack) == [TurnedBack("Eskavei", settler.area, settler.id)]


def test_ships_and_their_passengers_pass_in_peace():
    world = world_of(rules=CERTAIN)
    tribe(world, (15, 5), friendly=False)
    unit(world, 0, "infantry", (16, 5), holder=unit(world, 0, "ship", (16, 5)))
    tribes_act(world)
    assert not world.nations[0].events


def test_in_time_a_tribe_recovers_and_forgives():
    world = world_of()
    people = tribe(world, (5, 5))
    people.defenders, people.grudges = 1, {0: 5}
    story = []
    for world.turn in (3, 4, 5, 8, 12):
        tribes_act(world)
        story.append((people.defenders, people.attitude(0)))
    assert story == [(1, "hostile"), (2, "hostile"), (2, "friendly"), (3, "friendly"), (3, "friendly")]
    assert len(told(world, 0, TribeForgave)) == 1


@pytest.mark.parametrize(
    ("x", "buildings", "grudges", "converted"),
    [
        (12, {"church": 2}, {}, True),
        (13, {"church": 2}, {}, False),
        (12, {}, {}, False),
        (12, {"church": 2}, {0: 9}, False),
    ],
)
def test_a_nearby_church_converts_a_tribe_that_has_no_grudge(x, buildings, grudges, converted):
    world = world_of(rules=CERTAIN)
    people = tribe(world, (1, 5), friendly=False)
    people.grudges = grudges
    colony(world, 0, (x, 5), **buildings)
    tribes_act(world)
    assert len(told(world, 0, TribeConverted)) == converted
    assert (people.attitude(0), people.attitude(1)) == ("converted" if converted else "hostile", "hostile")


def test_a_patrol_that_kills_the_last_soldier_spares_the_unarmed():
    fierce = replace(RULES, tribes=replace(RULES.tribes, patrol_chance=100, level=9))
    world = world_of(rules=fierce)
    tribe(world, (5, 5), friendly=False)
    leader = unit(world, 0, "leader", (7, 5))
    for kind in ("infantry", "settler"):
        unit(world, 0, kind, (7, 5), holder=leader)
    tribes_act(world)
    assert [each.kind for each in world.units_of(0)] == ["leader", "settler"]
