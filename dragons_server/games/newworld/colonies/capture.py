"""A colony changing hands."""

from dragons_server.games.newworld.world import World
from shared.games.newworld.colonies.colony import Colony


def change_hands(world: World, colony: Colony, seat: int) -> None:
    """Its buildings and stores go with it, and its queue does not. The caller tells both sides."""
    rules = world.rules.colonies
    world.nations[seat].seen_colonies.pop(colony.id, None)
    world.nations[seat].commerce.plundered += colony.stores.total
    colony.seat, colony.queue = seat, ()
    colony.contentment = min(colony.contentment, rules.conquered_contentment)
    colony.people = max(rules.least_people, colony.people * rules.conquered_people // 100)
