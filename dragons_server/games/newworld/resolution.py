"""One turn, for all seats at once."""

from collections.abc import Sequence

from dragons_server.games.newworld.world import World
from shared.games.newworld.plan import Plan


def resolve_turn(world: World, plans: Sequence[Plan]) -> None:
    """``plans`` has one for each seat, already checked against that seat's view."""
    world.news = []
    for nation in world.nations:
        nation.events = []

    world.turn += 1
