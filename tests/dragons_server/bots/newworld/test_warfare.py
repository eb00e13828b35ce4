import pytest

from dragons_server.games.newworld.colonies.founding import add_colony
from dragons_server.games.newworld.sight import update_knowledge
from shared.games.newworld.colonies.colony import Building
from shared.games.newworld.view import SeenColony
from tests.dragons_server.bots.newworld.scenes import company, neighbours
from tests.dragons_server.bots.newworld.sparring import Table
from tests.dragons_server.games.newworld.battle.field import tribe
from tests.dragons_server.games.newworld.builder import unit, world_of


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
