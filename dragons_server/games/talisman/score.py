"""A seat's score."""

from dragons_server.games.talisman.studies import known_spells
from dragons_server.games.talisman.world import Realm, World


def score(world: World, seat: int, realm: Realm) -> int:
    spells = known_spells(world.rules, realm)
    return score_with(world, seat, len(world.cities_of(seat)), len(world.dragons_of(seat)), len(spells))


def score_with(world: World, seat: int, cities: int, dragons: int, spells: int) -> int:
    worth = world.rules.score
    parts = sum(part.holder == seat for part in world.parts)
    return worth.part * parts + worth.city * cities + worth.dragon * dragons + worth.spell * spells
