"""The fixed names of Sky Siege's things. The client has art and words for each."""

from typing import Literal, get_args

BreedName = Literal["gale", "ember", "mire", "rime", "basalt", "aurum"]
WeaponName = Literal[
    "spark", "gust", "flame", "fireball", "venom", "web", "icicle", "hail", "splinter", "boulder", "quake",
    "ray", "comet", "bolt", "net", "flak", "lance", "shard", "mortar", "dart", "far_dart", "quick_dart",
    "weak_dart",
]  # fmt: skip
TowerName = Literal["plain", "web", "point_defence", "long_shot", "shard", "splash"]
SiteKind = Literal["roost", "mine", "village", "tower"]
RelicName = Literal["health", "breath", "recovery"]
Team = Literal[0, 1]

BREEDS: tuple[BreedName, ...] = get_args(BreedName)
WEAPONS: tuple[WeaponName, ...] = get_args(WeaponName)
TOWERS: tuple[TowerName, ...] = get_args(TowerName)
RELICS: tuple[RelicName, ...] = get_args(RelicName)
TEAMS = (0, 1)
