import pytest

from dragons_server.bots.newworld.skills import SKILLS
from dragons_server.games.newworld.colonies.founding import add_colony
from dragons_server.games.newworld.sight import update_knowledge
from shared.games.newworld.colonies.colony import Building
from shared.games.newworld.colonies.stores import Stores
from tests.dragons_server.bots.newworld.sparring import Table
from tests.dragons_server.games.newworld.builder import world_of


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
