import msgspec
import pytest

from dragons_server.bots.newworld.levels import LEVELS
from dragons_server.bots.newworld.skills import SKILLS
from dragons_server.bots.newworld.wariness import skirting
from dragons_server.games.newworld.colonies.founding import add_colony
from dragons_server.games.newworld.game import GAME
from dragons_server.games.newworld.sight import update_knowledge
from shared.games.newworld.colonies.colony import Building
from shared.games.newworld.colonies.stores import Stores
from shared.games.newworld.units.moves import itinerary
from shared.games.newworld.units.unit import UnitOrders
from shared.games.newworld.view import SeenColony
from tests.dragons_server.bots.newworld.sparring import Table
from tests.dragons_server.games.newworld.battle.field import tribe
from tests.dragons_server.games.newworld.builder import unit, world_of

SMALL = {"width": 40, "height": 40}


def test_every_level_gives_only_legal_orders_and_plans_alike_once_stored():
    table = Table(list(LEVELS), **SMALL).play(15)
    assert not table.dropped
    for bot, view in zip(table.bots, table.views(), strict=True):
        loaded = msgspec.msgpack.decode(msgspec.msgpack.encode(bot), type=type(bot))
        assert loaded.plan(view) == bot.plan(view)


def test_a_bot_lands_explores_and_grows_several_colonies_while_an_idle_one_stays_at_sea():
    table = Table(["hard", "idle"], tribes=0, **SMALL).play(55)
    busy, idle = table.views()
    assert len(busy.colonies) >= 3
    assert max(colony.level for colony in busy.colonies) > 1
    assert busy.points.exploration > 50
    found = [mark.name for mark in busy.landmarks if mark.finder == 0]
    assert found
    assert all(found)
    assert len(set(found)) == len(found)
    assert not idle.colonies
    assert not table.dropped


@pytest.mark.parametrize(
    ("level", "turn", "sets_out"),
    [
        ("hard", 1, True),
        ("caretaker", 1, True),
        ("normal", 9, False),
        ("normal", 10, True),
        ("easy", 24, False),
        ("easy", 25, True),
    ],
)
def test_a_lower_levels_explorers_set_out_later(level, turn, sets_out):
    world = world_of(teams=(0,))
    world.turn = turn
    add_colony(world, 0, (2, 2))
    explorer = unit(world, 0, "explorer", (3, 3))
    (plan,) = Table([level], world=world).plans()
    assert (plan.units[explorer.id].mission == "explore") == sets_out


def neighbours(level, soldiers=3, war=False):
    world = world_of(war=war)
    world.turn = 70
    add_colony(world, 0, (2, 2))
    prize = add_colony(world, 1, (10, 10))
    unit(world, 1, "settler", (15, 0))
    unit(world, 0, "leader", (9, 9))
    for _ in range(soldiers):
        unit(world, 0, "infantry", (8, 9), 2)
    update_knowledge(world)
    return Table([level, "idle"], world=world), prize.id


@pytest.mark.parametrize(
    ("level", "soldiers", "war", "taken"),
    [
        ("hard", 6, False, True),
        ("normal", 6, False, True),
        ("easy", 6, False, True),
        ("hard", 3, False, False),
        ("easy", 4, False, False),
        ("caretaker", 6, False, False),
        ("caretaker", 6, True, True),
    ],
)
def test_who_takes_a_weak_neighbours_colony(level, soldiers, war, taken):
    table, prize = neighbours(level, soldiers, war)
    table.play(8)
    assert table.world.colonies[prize].seat == (0 if taken else 1)
    assert table.world.at_war(0, 1) == taken


@pytest.mark.parametrize("level", SKILLS)
def test_no_level_begins_a_war_before_its_turn(level):
    table, _ = neighbours(level, 6)
    table.world.turn = SKILLS[level].war_from - 3
    assert not table.play(3).world.at_war(0, 1)
    assert table.play(3).world.at_war(0, 1)


def company(world, area, soldiers=6):
    leader = unit(world, 0, "leader", area)
    for _ in range(soldiers):
        unit(world, 0, "infantry", area, 2, holder=leader)
    return leader


def test_a_bot_leaves_a_garrisoned_town_alone():
    table, prize = neighbours("hard", 6)
    town = table.world.colonies[prize]
    town.buildings = (Building("centre", town.area, 3),)
    unit(table.world, 1, "leader", town.area)
    update_knowledge(table.world)
    assert not table.play(4).world.at_war(0, 1)


def test_a_company_is_shipped_to_an_enemys_island_and_takes_its_colony():
    world = world_of(*["." * 6 + "~" * 12 + "." * 6] * 6, war=True)
    add_colony(world, 0, (2, 2))
    prize = add_colony(world, 1, (21, 2))
    world.nations[0].seen_colonies[prize.id] = SeenColony(prize.id, 1, prize.name, 1, prize.area, 1)
    company(world, (2, 2))
    unit(world, 0, "ship", (9, 4))
    table = Table(["caretaker", "idle"], world=world).play(10)
    assert (prize.seat, table.dropped) == (0, [])


@pytest.mark.parametrize(("own", "theirs", "sunk"), [(3, 1, True), (1, 3, False)])
def test_a_ship_hunts_only_an_enemys_that_is_no_stronger(own, theirs, sunk):
    world = world_of(war=True)
    add_colony(world, 0, (2, 2))
    add_colony(world, 1, (2, 13))
    hunter, prey = unit(world, 0, "ship", (17, 5), own), unit(world, 1, "ship", (17, 8), theirs)
    update_knowledge(world)
    Table(["normal", "idle"], world=world).play(3)
    assert (hunter.id in world.units, prey.id not in world.units) == (True, sunk)


@pytest.mark.parametrize("level", SKILLS)
def test_a_nation_without_a_ship_builds_a_dock_and_launches_one(level):
    world = world_of(*["." * 6 + "~" * 4] * 6, teams=(0,))
    home = add_colony(world, 0, (3, 3))
    home.buildings, home.stores = (Building("centre", home.area, 2),), Stores(*[2000] * 5)
    Table([level], world=world).play(20)
    assert home.levels("dock") == 1
    assert [each.kind for each in world.units_of(0)].count("ship") == 1


def test_a_rich_colony_with_a_neighbour_raises_a_company_of_all_arms():
    world = world_of()
    home = add_colony(world, 0, (5, 5))
    add_colony(world, 1, (10, 5))
    home.buildings, home.people, home.stores = (Building("centre", home.area, 3),), 360, Stores(*[5000] * 5)
    update_knowledge(world)
    Table(["caretaker", "idle"], world=world).play(30)
    (leader,) = (each for each in world.units_of(0) if each.kind == "leader")
    assert {each.kind for each in world.held_by(leader)} == {"infantry", "cavalry", "artillery"}


@pytest.mark.parametrize(
    ("level", "friendly", "taken"), [("hard", False, True), ("hard", True, False), ("easy", False, False)]
)
def test_only_a_hostile_tribe_is_attacked(level, friendly, taken):
    world = world_of(teams=(0,))
    add_colony(world, 0, (2, 2))
    company(world, (2, 2))
    tribe(world, (9, 9), friendly)
    Table([level], world=world).play(6)
    assert (not world.tribes) == taken


@pytest.mark.parametrize("friendly", [True, False])
def test_a_march_goes_round_a_range_only_if_it_is_hostile(friendly):
    world = world_of(teams=(0,))
    settler = unit(world, 0, "settler", (3, 8))
    people = tribe(world, (8, 8), friendly)
    view = GAME.view(world, 0)
    way = itinerary(view, settler, skirting(view, settler, UnitOrders("found", (14, 8))))
    assert way[-1].area == (14, 8)
    assert any(people.ranges_over(leg.area) for leg in way) == friendly


def test_a_ship_fetches_a_settler_from_a_full_island():
    world = world_of(*["." * 6 + "~" * 8 + "." * 6] * 6, teams=(0,))
    add_colony(world, 0, (2, 2))
    unit(world, 0, "settler", (2, 2))
    unit(world, 0, "ship", (11, 4))
    update_knowledge(world)
    Table(["normal"], world=world).play(8)
    assert [colony.area[0] >= 14 for colony in world.colonies.values()] == [False, True]


def test_a_settler_turned_away_by_an_unseen_colony_tries_elsewhere():
    world = world_of(*["." * 30] * 7)
    add_colony(world, 1, (0, 3))
    unit(world, 0, "settler", (5, 3))
    update_knowledge(world)
    assert not GAME.view(world, 0).seen_colonies
    Table(["easy", "idle"], world=world).play(5)
    assert len(world.colonies_of(0)) == 1
