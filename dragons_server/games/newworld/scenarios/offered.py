"""The arena of each scenario that New World offers, and their step in a turn."""

from dragons_server.games.newworld.scenarios.flagship import Admiralty
from dragons_server.games.newworld.scenarios.harbours import moor
from dragons_server.games.newworld.world import World
from dragons_server.scenarios.stack import Arenas
from shared.games.newworld.colonies.stores import COMMODITIES, Stores
from shared.games.newworld.view import Sights


def arenas(world: World) -> Arenas:
    return Arenas(flagship=Admiralty(world))


def sights(world: World, seat: int | None, *, everything: bool) -> Sights:
    return Sights(world.scenarios.sights(arenas(world), seat, everything).flagship)


def run_scenarios(world: World) -> None:
    moor(world)
    world.scenarios.step(arenas(world))
    _land_prizes(world)


def _land_prizes(world: World) -> None:
    """Evenly, so that an inherited colony does not starve."""
    for seat, nation in world.living():
        if (ensign := nation.ensign) is None or ensign.prize == Stores():
            continue
        colonies = world.colonies_of(seat)
        for done, colony in enumerate(colonies):
            share = Stores(*(ensign.prize[each] // (len(colonies) - done) for each in COMMODITIES))
            colony.stores = (colony.stores + share).capped(world.rules.colonies.most_stores)
            ensign.prize -= share
