"""The arena of each scenario that Talisman offers."""

from dragons_server.games.talisman.month import Month
from dragons_server.games.talisman.scenarios.flagship import Elders
from dragons_server.games.talisman.scenarios.winter import Cold
from dragons_server.games.talisman.world import World
from dragons_server.scenarios.stack import Arenas


def arenas(world: World, month: Month) -> Arenas:
    return Arenas(winter=Cold(world, month), flagship=Elders(world, month))
