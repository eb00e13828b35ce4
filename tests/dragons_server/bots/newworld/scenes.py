"""Small worlds in which a bot, in seat 0, has something to decide."""

from dragons_server.games.newworld.colonies.founding import add_colony
from dragons_server.games.newworld.sight import update_knowledge
from shared.games.newworld.colonies.colony import Building
from shared.games.newworld.colonies.stores import Stores
from shared.games.newworld.glory.charter import Charter
from tests.dragons_server.bots.newworld.sparring import Table
from tests.dragons_server.games.newworld.builder import unit, world_of

SMALL = {"width": 40, "height": 40}


def with_abilities(world, *abilities):
    world.nations[0].charter = Charter(abilities=abilities)
    return world


def plan_of(world, level="hard"):
    update_knowledge(world)
    table = Table([level, *["idle"] * (len(world.nations) - 1)], world=world)
    plan = table.plans()[0]
    assert not table.dropped
    return plan


def company(world, area, soldiers=6):
    leader = unit(world, 0, "leader", area)
    for _ in range(soldiers):
        unit(world, 0, "infantry", area, 2, holder=leader)
    return leader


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


def grown(*abilities, fort=3, people=600):
    world = with_abilities(world_of(), *abilities)
    home = add_colony(world, 0, (5, 5))
    add_colony(world, 1, (14, 14))
    home.buildings = (Building("centre", home.area, 3), Building("fort", (6, 5), fort))
    home.people, home.stores = people, Stores(*[5000] * 5)
    world.turn, world.nations[0].colony_points = 40, 900
    return world
