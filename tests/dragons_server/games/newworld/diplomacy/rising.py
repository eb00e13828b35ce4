"""A nation that is ripe for independence."""

from msgspec.structs import replace

from dragons_server.games.newworld.colonies.founding import add_colony
from tests.dragons_server.games.newworld.builder import play, unit, world_of

DECLARE = {"independence": True}


def ripe(area=(9, 8), guards=0, **how):
    world = world_of(*["." * 16 + "~" * 14] * 16, **how)
    add_colony(world, 0, area)
    (colony,) = world.colonies_of(0)
    colony.buildings, colony.people = (replace(colony.buildings[0], level=3),), 600
    for _ in range(guards):
        unit(world, 0, "infantry", area, level=4)
    unit(world, 1, "settler", (0, 0))
    return world, colony


def fight_it_out(world):
    """All that the rebel is told until the army is gone."""
    heard = []
    for _ in range(20):
        if world.nations[0].relations.expedition:
            play(world)
            heard += world.nations[0].events
    return heard
