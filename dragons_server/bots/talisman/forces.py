"""How a bot weighs one force against another: what it can take, times what it deals."""

from collections.abc import Iterable
from typing import Self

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


class Band(Struct, gc=False):
    """Dragons' forces, summed as they join."""

    count: int = 0
    endurance: int = 0
    strength: int = 0

    def join(self, forces: Iterable[Force]) -> Self:
        for force in forces:
            self.count += 1
            self.endurance += force.endurance
            self.strength += force.strength
        return self

    def lose(self, force: Force) -> None:
        self.count -= 1
        self.endurance -= force.endurance
        self.strength -= force.strength

    def might(self, rules: Rules, city: Force | None = None) -> int:
        """Of two sides, the one with more is likely to win."""
        front = rules.battle.front
        strength = self.strength if self.count <= front else self.strength * front // self.count
        if city:
            return (self.endurance + city.endurance) * (strength + city.strength)
        return self.endurance * strength


def might(rules: Rules, dragons: Iterable[Force], city: Force | None = None) -> int:
    return Band().join(dragons).might(rules, city)
