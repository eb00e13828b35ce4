"""A dragon's traits, from its breed, egg, age, weariness and charms."""

from functools import lru_cache
from typing import NamedTuple

from shared.games.talisman.pieces import Dragon, charm_power
from shared.games.talisman.rules import Breed, BreedRules, Rules, Stage
from shared.games.talisman.view import Size

SIZES: dict[Size, int] = {"small": 80, "middling": 110, "large": 140, "huge": 180}
"""The bulk that each rough size stands for."""


class Traits(NamedTuple):
    """As they are now, weariness and charms included. ``speed`` is before weariness and stealth."""

    full_health: int
    strength: int
    armour: int
    speed: int
    perception: int


def stage(rules: Rules, dragon: Dragon) -> Stage:
    maturity, stages = dragon.age + dragon.experience * rules.dragons.maturity_a_victory, rules.stages
    if maturity < stages["old"].maturity:
        return "young" if maturity < stages["adult"].maturity else "adult"
    return "old" if maturity < stages["elder"].maturity else "elder"


def bulk(rules: Rules, dragon: Dragon) -> int:
    """Health and strength, in percent of the breed's."""
    of = rules.dragons
    growth = (dragon.age + dragon.experience * of.maturity_a_victory) * of.growth // 12
    return dragon.quality * (100 + (growth if growth < of.most_growth else of.most_growth)) // 100


def rough_size(rules: Rules, dragon: Dragon) -> Size:
    return _size(bulk(rules, dragon))


@lru_cache(maxsize=1024)
def _size(exact: int) -> Size:
    return min(SIZES, key=lambda size: abs(SIZES[size] - exact))


def typical_traits(rules: Rules, breed: Breed, percent: int) -> Traits:
    """Those of a rested dragon of that bulk, such as a hatchling of that quality."""
    return _grown(rules.breeds[breed], percent)


@lru_cache(maxsize=4096)
def _grown(base: BreedRules, percent: int) -> Traits:
    health, strength = max(1, base.health * percent // 100), max(1, base.strength * percent // 100)
    return Traits(health, strength, base.armour, base.speed, base.perception)


def traits(rules: Rules, dragon: Dragon) -> Traits:
    return Traits(*fighting_traits(rules, dragon), speed_of(rules, dragon), perception_of(rules, dragon))


def fighting_traits(rules: Rules, dragon: Dragon) -> tuple[int, int, int]:
    """Its full health, strength and armour."""
    base, percent = rules.breeds[dragon.breed], bulk(rules, dragon)
    strength, armour = base.strength * percent // 100 or 1, base.armour
    if build := dragon.build:
        strength, armour = strength * build.strength // 100, armour * build.armour // 100
    strength = strength * (10_000 - dragon.weariness * rules.dragons.weary_weakness) // 10_000
    if charms := dragon.charms:
        strength = strength * (100 + charm_power(charms, "strength")) // 100
        armour += charm_power(charms, "armour")
    return base.health * percent // 100 or 1, strength if strength > 0 else 1, armour


def full_health_of(rules: Rules, dragon: Dragon) -> int:
    return rules.breeds[dragon.breed].health * bulk(rules, dragon) // 100 or 1


def speed_of(rules: Rules, dragon: Dragon) -> int:
    speed = rules.breeds[dragon.breed].speed
    if dragon.build:
        speed = speed * dragon.build.speed // 100
    if dragon.charms:
        speed = speed * (100 + charm_power(dragon.charms, "speed")) // 100
    return speed if speed > 0 else 1


def perception_of(rules: Rules, dragon: Dragon) -> int:
    perception = rules.breeds[dragon.breed].perception
    return perception + charm_power(dragon.charms, "perception") if dragon.charms else perception


def pace(rules: Rules, speed: int, weariness: int, stealth: int) -> int:
    """Flight points a month. An area of plains costs ``rules.terrain.plains.flight``."""
    weary = 10_000 - weariness * rules.dragons.weary_slowness
    wary = 10_000 - stealth * rules.dragons.stealth_slowness
    return speed * weary * wary // 100_000_000 or 1


def concealment(rules: Rules, dragon: Dragon, stealth: int) -> int:
    """The ordered stealth, with what breed and charms add at no cost in speed."""
    hidden = stealth + rules.breeds[dragon.breed].stealth
    if dragon.charms:
        hidden += charm_power(dragon.charms, "stealth")
    return 0 if hidden < 0 else hidden if hidden < 100 else 100


def sight(rules: Rules, perception: int) -> int:
    return rules.sight.dragon + (perception >= rules.sight.keen_perception)


def spotting_chance(rules: Rules, perception: int, hidden: int, terrain: int) -> int:
    """The chance, in percent, of spotting a dragon of concealment ``hidden`` in the same area."""
    chance = rules.battle.spotting + perception // 2 - hidden - rules.terrain.of(terrain).cover
    return 5 if chance < 5 else chance if chance < 100 else 100


def search_chance(rules: Rules, perception: int, terrain: int) -> int:
    """The chance, in percent, that a search in the right area finds the part."""
    return max(1, min(100, rules.terrain.of(terrain).search * (50 + perception) // 100))


def damage(rules: Rules, strength: int, armour: int, luck: int = 100) -> int:
    half = rules.battle.half_damage_armour
    hurt = strength * luck * half // (100 * (half + armour))
    return hurt if hurt > 0 else 1


def loses_heart(health: int, full_health: int, courage: int) -> bool:
    """Whether its wounds have passed its courage."""
    return (full_health - health) * 100 > courage * full_health


def food(rules: Rules, of_stage: Stage, at_home: bool) -> int:
    return rules.stages[of_stage].food * (rules.money.home_appetite if at_home else 1)
