"""The schema of Sky Siege's rule file. ``resources/rules/skysiege.toml`` explains each number."""

from typing import Annotated

from msgspec import Meta, Struct

from shared.games.skysiege.names import BreedName, RelicName, SiteKind, TowerName, WeaponName
from shared.games.skysiege.sky_map import SkyMap

Count = Annotated[int, Meta(ge=0, le=100_000)]
Positive = Annotated[int, Meta(ge=1, le=100_000)]
Percent = Annotated[int, Meta(ge=0, le=100)]
Scale = Annotated[int, Meta(ge=0, le=1000)]
"""A percentage that may be over 100."""
Length = Annotated[int, Meta(ge=1, le=1000)]
Speed = Annotated[int, Meta(ge=1, le=3000)]
Rate = Annotated[float, Meta(ge=0, le=1000)]
Drag = Annotated[float, Meta(ge=0, le=20)]
Seconds = Annotated[float, Meta(ge=0, le=3600)]
Interval = Annotated[float, Meta(ge=0.1, le=3600)]


class SunRules(Struct, frozen=True):
    radius: Length
    pull: Count


class FlightRules(Struct, frozen=True):
    drag: Drag
    brake: Drag
    overspeed: Drag
    perch: Drag
    bounce: Percent
    snared: Percent


class GoldRules(Struct, frozen=True):
    purse: Positive
    start: Count
    growth: Annotated[float, Meta(ge=0.01, le=1000)]
    a_roost: Rate
    a_mine: Rate
    when_empty: Annotated[int, Meta(ge=1, le=1000)]
    when_full: Annotated[int, Meta(ge=1, le=1000)]
    dragon_bounty: Scale
    building_bounty: Scale


class DragonRules(Struct, frozen=True):
    first_breed: BreedName
    shield_seconds: Seconds
    trade_in: Percent
    full_refund_seconds: Seconds
    trade_wait_seconds: Seconds
    unlock: Annotated[int, Meta(ge=100, le=1000)]
    unlocked: Annotated[int, Meta(ge=1, le=100)]
    blame_seconds: Seconds


class Breed(Struct, frozen=True):
    price: Positive
    health: Positive
    breath: Positive
    recovery: Rate
    radius: Length
    speed: Speed
    thrust: Positive
    turning: Annotated[int, Meta(ge=1, le=1440)]
    main: WeaponName
    special: WeaponName
    tower: TowerName


class Weapon(Struct, frozen=True, omit_defaults=True):
    damage: Count
    reload: Interval
    speed: Speed
    reach: Annotated[int, Meta(ge=1, le=3000)]
    radius: Length
    breath: Count = 0
    count: Annotated[int, Meta(ge=1, le=16)] = 1
    spread: Annotated[int, Meta(ge=0, le=360)] = 0
    siege: Scale = 100
    homing: Annotated[int, Meta(ge=0, le=1440)] = 0
    splash: Annotated[int, Meta(ge=0, le=1000)] = 0
    pierces: bool = False
    snare: Seconds = 0
    push: Annotated[int, Meta(ge=0, le=3000)] = 0
    dash: Annotated[int, Meta(ge=-3000, le=3000)] = 0
    stops_shots: bool = False
    splits: WeaponName | None = None


class Building(Struct, frozen=True):
    purses: Annotated[float, Meta(ge=0.01, le=100)]
    health: Positive
    radius: Length
    build_radius: Length


class BuildRules(Struct, frozen=True):
    gold_a_second: Annotated[float, Meta(ge=0.1, le=1000)]
    repair: Annotated[int, Meta(ge=1, le=1000)]
    abandoned_seconds: Interval
    roost_breath: Rate
    tough_health: Annotated[int, Meta(ge=100, le=1000)]
    tough_armour: Annotated[int, Meta(ge=0, le=90)]
    power_a_gold: Rate


class Tower(Struct, frozen=True):
    main: WeaponName
    support: WeaponName


class HelperRules(Struct, frozen=True):
    every_seconds: Interval
    seconds: Interval
    speed: Speed
    heals: Count


class RelicRules(Struct, frozen=True):
    every_seconds: Annotated[int, Meta(ge=1, le=3600)]
    radius: Length
    gains: dict[RelicName, Scale]


class ScoreRules(Struct, frozen=True):
    kill: Count
    building: Count
    purse_built: Count


class Rules(Struct, frozen=True):
    sun: SunRules
    flight: FlightRules
    gold: GoldRules
    dragons: DragonRules
    breeds: dict[BreedName, Breed]
    weapons: dict[WeaponName, Weapon]
    building: BuildRules
    buildings: dict[SiteKind, Building]
    towers: dict[TowerName, Tower]
    helpers: HelperRules
    relics: RelicRules
    score: ScoreRules
    map_files: dict[str, str]


class RuleBook(Struct, frozen=True):
    """A rule file, and the maps that it names."""

    rules: Rules
    maps: dict[str, SkyMap]
