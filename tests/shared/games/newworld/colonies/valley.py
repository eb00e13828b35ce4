"""A world with one colony that has every sort of land in reach, and room to the east for more."""

from dragons_server.games.newworld.colonies.founding import add_colony
from shared.games.newworld.colonies.stores import Stores
from tests.dragons_server.games.newworld.builder import unit, world_of

CENTRE = (4, 4)
RICH = Stores(gold=2000, metals=500, wood=900, crops=900, goods=100)
_ROWS = (
    "~~...^^..",
    "~~...^^..",
    "~~....^..",
    "~~~....r.",
    "~~~....r.",
    "~~.....r.",
    "~~.ffjjr.",
    "~~.ffjjr.",
    "~~.fffjr.",
)


def valley(stores=RICH, more=0):
    world = world_of(*(row + "." * 8 * (more + 1) for row in _ROWS))
    colony = add_colony(world, 0, CENTRE, "Haven")
    colony.stores = stores
    for index in range(more):
        add_colony(world, 0, (12 + 8 * index, 4), f"Outpost {index + 1}").stores = stores
    unit(world, 1, "settler", (world.land.width - 1, 0))
    return world, colony
