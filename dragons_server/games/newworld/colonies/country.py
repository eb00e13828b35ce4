"""The true country, against which colonies are founded and run."""

from dragons_server.games.newworld.world import World
from shared.games.newworld.colonies.sites import Country


def true_country(world: World) -> Country:
    rules = world.rules.colonies
    return Country(rules, world.land, world.tribes, rules.plenty[world.terms.resources])
