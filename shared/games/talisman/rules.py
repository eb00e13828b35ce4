"""The schema of Talisman's rule file. ``resources/rules/talisman.toml`` explains each number."""

from functools import cached_property
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from shared.grid.terrain import Terrain
from shared.scenarios.stack import ScenarioRules

Count = Annotated[int, Meta(ge=0, le=1_000_000)]
Positive = Annotated[int, Meta(ge=1, le=1_000_000)]
Percent = Annotated[int, Meta(ge=0, le=100)]
Radius = Annotated[int, Meta(ge=0, le=30)]
Few = Annotated[int, Meta(ge=0, le=100)]

Breed = Literal["strong", "armoured", "swift", "keen", "stealthy"]
Stage = Literal["young", "adult", "old", "elder"]
School = Literal["fire", "air", "earth", "life", "sight", "shadow"]
TargetKind = Literal[
    "none", "egg", "own_dragon", "rival_dragon", "dead_dragon", "own_city", "rival_city", "own_piece", "area",
    "dragon_to_area",
]  # fmt: skip
Effect = Literal[
    "warm", "lay", "heal", "refresh", "wound", "move", "raise", "enthral",
    "speed", "strength", "armour", "perception", "stealth", "rebirth", "ward",
    "fortify", "incite", "calm", "burn", "income", "found",
    "reveal", "scorch", "quake", "mist", "storm", "phantom",
    "dowse", "locate", "true_sight", "spy", "siphon", "chill",
]  # fmt: skip

BREEDS: tuple[Breed, ...] = get_args(Breed)
STAGES: tuple[Stage, ...] = get_args(Stage)
SCHOOLS: tuple[School, ...] = get_args(School)
PARTS = 3
NESTS = 4
LEVELS = 6


class Section(Struct, frozen=True):
    """Unknown keys are let through, as a client must ignore what a newer server adds to a view."""


class StartRules(Section, frozen=True):
    gold: Count
    mana: Count
    eggs: Few
    warm_eggs: Annotated[int, Meta(ge=0, le=NESTS)]
    dragons: Few
    heat: Percent
    courage: Percent
    tax: Percent
    home_population: Positive
    home_defence: Count
    home_tech: Percent
    free_cities: Annotated[int, Meta(ge=0, le=8)]


class Ground(Section, frozen=True):
    flight: Annotated[int, Meta(ge=1, le=1000)]
    cover: Percent
    search: Percent
    growth: Count


class TerrainRules(Section, frozen=True, dict=True):
    unknown: Ground
    plains: Ground
    forest: Ground
    hills: Ground
    mountain: Ground
    swamp: Ground
    desert: Ground
    frozen: Ground
    water: Ground

    def of(self, terrain: int) -> Ground:
        ground: Ground = getattr(self, _TERRAIN_KEYS[terrain])
        return ground

    @cached_property
    def flight_costs(self) -> tuple[int, ...]:
        return tuple(self.of(terrain).flight for terrain in range(len(_TERRAIN_KEYS)))


_TERRAIN_KEYS = [terrain.name.lower() for terrain in Terrain]


class SightRules(Section, frozen=True):
    home: Radius
    city: Radius
    dragon: Radius
    keen_perception: Count


class CityRules(Section, frozen=True):
    people_a_coin: Positive
    calm_tax: Percent
    tax_a_point_of_uprising: Positive
    uprising_income_cut: Percent
    growth_tax: Percent
    least_population: Positive
    most_population: Positive
    most_defence: Count
    most_investment: Count
    gold_a_defence: Positive
    gold_a_tech: Positive
    repair: Count
    people_a_defence: Positive
    strength: Count
    defence_a_strength: Positive
    conquered_uprising: Percent
    conquered_tax: Percent
    conquered_population_loss: Percent
    free_population: tuple[Positive, Positive]
    free_tech: tuple[Percent, Percent]
    founding_chance: Percent
    most_cities: Few


class MoneyRules(Section, frozen=True):
    home_appetite: Count
    hunger_weariness: Percent
    months_to_desert: Positive


class EggRules(Section, frozen=True):
    """Each pair is the value at the lowest heat, then at the highest."""

    gold: tuple[Count, Count]
    months: tuple[Positive, Positive]
    quality: tuple[Positive, Positive]


class VisitorRules(Section, frozen=True):
    chance: Percent
    months: Positive
    price: tuple[Count, Count]
    most: Few


class BreedRules(Section, frozen=True):
    health: Positive
    strength: Positive
    armour: Count
    speed: Annotated[int, Meta(ge=1, le=1000)]
    perception: Count
    stealth: Percent


class StageRules(Section, frozen=True):
    maturity: Count
    food: Count


class DragonRules(Section, frozen=True):
    maturity_a_victory: Count
    growth: Count
    most_growth: Count
    stealth_slowness: Annotated[int, Meta(ge=0, le=90)]
    weary_slowness: Annotated[int, Meta(ge=0, le=90)]
    weary_weakness: Annotated[int, Meta(ge=0, le=90)]
    weariness_an_area: Percent
    weariness_a_round: Percent
    rest: Percent
    rest_at_home: Percent
    healing: Percent
    healing_at_home: Percent


class BattleRules(Section, frozen=True):
    front: Positive
    half_damage_armour: Positive
    luck: Percent
    spotting: Count
    most_rounds: Annotated[int, Meta(ge=1, le=200)]


class TalismanRules(Section, frozen=True):
    wake_months: tuple[Positive, Positive, Positive]
    wake_spread: Count
    home_distance: Radius
    near: Radius
    sense: Radius
    roam: Radius
    rumour: Radius
    tug: Radius
    months_of_deadlock: Positive
    months_to_tear_free: Positive
    vault_unrest: Percent
    months_a_point_of_unrest: Positive


class MagicRules(Section, frozen=True):
    most_mana: Count
    recovery: Count
    tech_a_mana: Positive
    gold_a_mana: Count
    most_gold: Count
    energy: Annotated[tuple[Positive, ...], Meta(min_length=LEVELS, max_length=LEVELS)]
    skill: Annotated[tuple[Count, ...], Meta(min_length=LEVELS, max_length=LEVELS)]


class ScoreRules(Section, frozen=True):
    part: Count
    city: Count
    dragon: Count
    spell: Count


class Spell(Section, frozen=True):
    name: Annotated[str, Meta(min_length=1, max_length=40)]
    school: School
    level: Annotated[int, Meta(ge=1, le=LEVELS)]
    text: Annotated[str, Meta(max_length=400)]
    """What it does. ``formulas.magic.described`` fills in its figures."""
    mana: Count
    target: TargetKind
    effect: Effect
    power: Annotated[int, Meta(ge=-90, le=1_000_000)] = 0
    months: Count = 0
    range: Count = 0
    """From the caster's nearest city or dragon; 0 is anywhere."""
    radius: Radius = 0
    spares_homes: bool = False


class Rules(Section, frozen=True):
    start: StartRules
    terrain: TerrainRules
    sight: SightRules
    cities: CityRules
    money: MoneyRules
    eggs: EggRules
    visitors: VisitorRules
    dragons: DragonRules
    breeds: dict[Breed, BreedRules]
    stages: dict[Stage, StageRules]
    battle: BattleRules
    talisman: TalismanRules
    magic: MagicRules
    score: ScoreRules
    scenarios: ScenarioRules
    spells: dict[str, Spell]
    """In a view, only those that the seat has researched."""
