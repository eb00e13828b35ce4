"""How a bot weighs one force against another: what it can take, times what it deals."""

from collections.abc import Iterable

from msgspec import Struct

from shared.games.talisman.formulas.cities import walls
from shared.games.talisman.formulas.dragons import SIZES, fighting_traits, typical_traits
from shared.games.talisman.pieces import City, Dragon
from shared.games.talisman.rules import Rules
from shared.games.talisman.view import KnownCity, KnownDragon


class Force(Struct, frozen=True, gc=False):
    endurance: int
    """Health, counting armour."""
    strength: int


def _force(rules: Rules, health: int, strength: int, armour: int) -> Force:
    half = rules.battle.half_damage_armour
    return Force(health * (half + armour) // half, strength)


def own_force(rules: Rules, dragon: Dragon, courage: int) -> Force:
    """Only the health that it will lose before it flees counts."""
    full, strength, armour = fighting_traits(rules, dragon)
    kept = full * (100 - courage) // 100
    return _force(rules, max(0, dragon.health - kept), strength, armour)


def rival_force(rules: Rules, dragon: KnownDragon) -> Force:
    guess = typical_traits(rules, dragon.breed, SIZES[dragon.size])
    return _force(rules, guess.full_health, guess.strength, guess.armour)


def usual_force(rules: Rules) -> Force:
    """Of a rival's dragon that has not been seen."""
    guess = typical_traits(rules, "strong", SIZES["large"])
    return _force(rules, guess.full_health, guess.strength, guess.armour)


def wall_force(rules: Rules, city: City | KnownCity) -> Force:
    return _force(rules, city.defence, *walls(rules, city.defence, city.tech))


def might(rules: Rules, dragons: Iterable[Force], city: Force | None = None) -> int:
    """Of two sides, the one with more is likely to win."""
    count = endurance = strength = 0
    for force in dragons:
        count, endurance, strength = count + 1, endurance + force.endurance, strength + force.strength
    strength = at_the_front(rules, count, strength)
    return (endurance + city.endurance) * (strength + city.strength) if city else endurance * strength


def at_the_front(rules: Rules, count: int, strength: int) -> int:
    """Of the strength of that many dragons, what can strike at once."""
    return strength if count <= rules.battle.front else strength * rules.battle.front // count
