import pytest
from msgspec.structs import replace

from dragons_server.games.newworld.colonies.founding import add_colony
from dragons_server.games.newworld.colonies.work import run_colonies
from dragons_server.games.newworld.views import view_of
from shared.games.newworld.colonies import events
from shared.games.newworld.colonies.colony import (
    Assay,
    Build,
    Building,
    ColonyOrders,
    Demolish,
    Prospect,
    Recruit,
    Upgrade,
)
from shared.games.newworld.colonies.outlook import next_turn
from shared.games.newworld.colonies.stores import Stores
from tests.dragons_server.games.newworld.builder import RULES, checked, play, told, unit, world_of

CENTRE, PLOT, SEA = (14, 5), (12, 5), (16, 5)


def settled(*buildings, **options):
    world = world_of(**options)
    home = add_colony(world, 0, CENTRE, "Home")
    add_colony(world, 1, (2, 13))
    home.buildings += buildings
    home.stores = Stores(900, 900, 900, 900, 900)
    return world, home


def order(world, colony, *queue, **more):
    play(world, {"colonies": {colony.id: {"queue": queue, **more}}})


def test_the_forecast_comes_true_and_the_queue_carries_on_by_itself():
    world, home = settled()
    queue = (Build(PLOT, "farm"), Build((14, 4), "mill"), Build((14, 6), "church"))
    foreseen = next_turn(view_of(world, 0), home, ColonyOrders(queue)).colony
    order(world, home, *queue)
    assert home == foreseen
    assert home.queue == queue[2:]
    play(world)
    assert told(world, 0, events.BuildingRaised) == [events.BuildingRaised("Home", (14, 6), "church", 1)]
    assert not told(world, 1, events.BuildingRaised)
    order(world, home, Demolish(PLOT), rename="Haven")
    assert told(world, 0, events.BuildingDemolished) == [events.BuildingDemolished("Haven", PLOT)]


@pytest.mark.parametrize(
    ("orders", "why"),
    [
        ({"queue": [Build(PLOT, "mill"), Build((3, 5), "farm")]}, "too far"),
        ({"queue": [Build(SEA, "mill"), Build(PLOT, "mill")]}, "flat land"),
        ({"queue": [{"job": "build", "area": PLOT, "building": "castle"}]}, "castle"),
        ({"queue": [Prospect(PLOT)] * 31}, "30"),
        ({"rename": "two\nlines"}, "one line"),
    ],
)
def test_an_impossible_order_says_why_and_changes_nothing(orders, why):
    world, home = settled()
    home.queue = (Build(PLOT, "mill"),)
    plan, (dropped,) = checked(world, 0, {"colonies": {home.id: orders}})
    assert why in dropped.reason
    assert plan.colonies[home.id] == home.orders


@pytest.mark.parametrize(
    ("kind", "at"),
    [
        ("explorer", "tavern"),
        ("settler", "housing"),
        ("leader", "centre"),
        ("infantry", "fort"),
        ("cavalry", "fort"),
        ("artillery", "fort"),
        ("ship", "dock"),
    ],
)
def test_a_building_recruits_at_its_own_level(kind, at):
    area = {"dock": SEA, "centre": CENTRE}.get(at, PLOT)
    world, home = settled()
    home.buildings = (Building("centre", CENTRE, 2), *([] if at == "centre" else [Building(at, area, 2)]))
    home.people = 200
    turn = next_turn(view_of(world, 0), home, ColonyOrders((Recruit(area, kind),)))
    assert turn.spent == RULES.colonies.recruits[kind].cost * 2
    order(world, home, Recruit(area, kind))
    (recruit,) = world.units_of(0)
    assert (recruit.kind, recruit.level, recruit.area) == (kind, 2, SEA if kind == "ship" else CENTRE)
    assert told(world, 0, events.UnitRecruited) == [events.UnitRecruited("Home", area, kind, 2)]


def test_a_settler_takes_its_people_with_it():
    world, home = settled(Building("housing", PLOT))
    home.people = 200
    order(world, home, Recruit(PLOT, "settler"))
    assert home.people == 105


def test_units_in_the_centre_fill_its_berths():
    world, home = settled()
    for _ in range(6):
        unit(world, 0, "infantry", CENTRE)
    order(world, home, Recruit(CENTRE, "leader"))
    assert (len(world.units), len(home.queue)) == (6, 1)


def test_two_colonies_cannot_pass_the_limit_on_units_together():
    world, home = settled(rules=replace(RULES, most_units=1))
    for colony in (home, add_colony(world, 0, (3, 3))):
        colony.queue = (Recruit(colony.area, "leader"),)
    run_colonies(world)
    assert len(world.units) == 1


def test_gold_is_hidden_until_prospected_and_then_mined():
    world, home = settled()
    blind = view_of(world, 0)
    gold = bytearray(world.land.gold)
    gold[world.land.index((13, 4))] = 2
    world.land.gold = bytes(gold)
    assert view_of(world, 0) == blind
    order(world, home, Prospect(PLOT))
    assert told(world, 0, events.LandProspected)[0].finds == (Assay((13, 4), 2),)
    before = home.stores.gold
    order(world, home, Build((13, 4), "gold_mine"))
    assert home.stores.gold - before == -20 + 10 + 2 + 12


def test_the_resources_option_sets_what_the_land_gives():
    def harvest(resources):
        world, home = settled(Building("farm", PLOT), resources=resources)
        play(world)
        return home.stores.crops - 900

    assert [harvest(each) for each in ("scarce", "normal", "abundant")] == [10, 14, 18]


def test_a_job_that_has_become_impossible_is_struck_off_unpaid_and_told():
    world, home = settled()
    home.queue = (Build(SEA, "mill"), Build(PLOT, "tavern"))
    run_colonies(world)
    assert "flat land" in told(world, 0, events.JobDropped)[0].reason
    assert (home.queue, home.levels("tavern"), home.stores.metals) == ((), 1, 902)


def test_hunger_is_told_and_full_housing_is_told_once():
    world, home = settled()
    for _ in range(10):
        run_colonies(world)
    assert len(told(world, 0, events.ColonyFull)) == 1
    home.stores = Stores()
    run_colonies(world)
    assert told(world, 0, events.ColonyHungry) == [events.ColonyHungry("Home", CENTRE, 20)]


def test_a_bad_job_or_name_is_dropped_alone_with_the_jobs_that_count_on_it():
    world, home = settled()
    good = (Build(PLOT, "tavern"), Recruit(PLOT, "explorer"))
    queue = [Build(SEA, "fort"), good[0], Recruit(SEA, "infantry"), good[1]]
    plan, dropped = checked(world, 0, {"colonies": {home.id: {"queue": queue, "rename": "Haven"}}})
    assert plan.colonies[home.id] == ColonyOrders(good, "Haven")
    assert [(each.order, each.subject) for each in dropped] == [
        (f"colonies.{home.id}.queue.{index}", "Home") for index in (0, 2)
    ]
    plan, _ = checked(world, 0, {"colonies": {home.id: {"queue": good, "rename": "two\nlines"}}})
    assert plan.colonies[home.id] == ColonyOrders(good)


def test_a_colony_on_the_poorest_lawful_site_can_reach_the_second_level():
    world = world_of("~~~~~~", "~~***~", "~~****", "~~***~", "~~~~~~", teams=(0,), resources="scarce")
    unit(world, 0, "settler", (4, 2), mission="found", goal=(4, 2))
    play(world)
    (home,) = world.colonies.values()
    order(world, home, Build((2, 1), "farm"), Build((4, 1), "housing"), Upgrade(home.area))
    for _ in range(20):
        play(world)
    assert home.level == 2


@pytest.mark.parametrize(("housing", "recruited"), [((), 0), ((Building("housing", PLOT),), 1)])
def test_housing_makes_room_for_more_units(housing, recruited):
    world, home = settled(*housing)
    for _ in range(6):
        unit(world, 0, "infantry", CENTRE)
    order(world, home, Recruit(CENTRE, "leader"))
    assert len(told(world, 0, events.UnitRecruited)) == recruited
