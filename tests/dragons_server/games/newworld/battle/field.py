"""Colonies, tribes and war parties for tiny worlds."""

from dragons_server.games.newworld.tribes.sight import meet_tribes
from shared.games.newworld.colonies.colony import Building, Colony
from shared.games.newworld.colonies.stores import Stores
from shared.games.newworld.tribes.tribe import Tribe
from tests.dragons_server.games.newworld.builder import unit


def colony(world, seat, area, **levels):
    buildings = [Building("centre", area)]
    buildings += [Building(kind, (area[0], area[1] + 1), level) for kind, level in levels.items()]
    made = Colony(world.new_id(), seat, "Haven", area, tuple(buildings), 100, 50, Stores())
    world.colonies[made.id] = made
    return made


def tribe(world, area, friendly=True, defenders=3):
    world.tribes.append(Tribe(world.new_id(), "Eskavei", area, 3, friendly, defenders, defenders))
    meet_tribes(world)
    return world.tribes[-1]


def host(world, seat, area, mission, target):
    """A leader whose army no small garrison withstands."""
    leader = unit(world, seat, "leader", area, 4, mission=mission, target=target.id, goal=target.area)
    for _ in range(6):
        unit(world, seat, "infantry", area, 4, holder=leader)
    return leader
