"""How a bot weighs one force against another: what it can take, times what it deals."""

from collections.abc import Iterable
from typing import NamedTuple

from shared.games.talisman.formulas.cities import walls
from shared.games.talisman.formulas.dragons import SIZES, traits, typical_traits
from shared.games.talisman.pieces import City, Dragon
from shared.games.talisman.rules import Rules
from shared.games.talisman.view import KnownCity, KnownDragon


class Force(NamedTuple):
    endurance: int
    """Health, counting armour."""
    strength: int


def _force(rules: Rules, health: int, strength: int, armour: int) -> Force:
    half = rules.battle.half_damage_armour
    return Force(health * (half + armour) // half, strength)


def own_force(rules: Rules, dragon: Dragon, courage: int) -> Force:
    """Only the health that it will lose before it flees counts."""
    now = traits(rules, dragon)
    kept = now.full_health * (100 - courage) // 100
    return _force(rules, max(0, dragon.health - kept), now.strength, now.armour)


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
    forces = list(dragons)
    endurance, strength = city or (0, 0)
    if forces:
        endurance += sum(force.endurance for force in forces)
        strength += (
            sum(force.strength for force in forces) * min(len(forces), rules.battle.front) // len(forces)
        )
    return endurance * strength
