"""The schema of the rule file's ``battle`` and ``tribes`` tables."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from shared.games.newworld.bounds import Count, Percent

Arm = Literal["infantry", "cavalry", "artillery", "ship"]

_Few = Annotated[int, Meta(ge=0, le=30)]
_Some = Annotated[int, Meta(ge=1, le=30)]


class ArmRules(Struct, frozen=True):
    health: _Some
    shots: _Some
    aim: Percent
    steps: Annotated[int, Meta(ge=1, le=3)]
    gun: bool
    """A gun keeps to its home rank, and strikes the nearest enemy along its file."""
    charge: Percent
    """If not 0, it may strike after a step, with this much more aim."""


class BattleRules(Struct, frozen=True):
    room: _Some
    attacks: _Some
    attacks_a_leader_level: _Few
    health_a_level: _Few
    shots_a_level: _Few
    flank: Percent
    most_cover: Annotated[int, Meta(ge=0, le=90)]
    cover_a_fort_level: Percent
    militia_a_centre_level: _Few
    least_militia: _Few
    rally: _Few
    most_rounds: _Some
    arms: dict[Arm, ArmRules]


class TribeRules(Struct, frozen=True):
    range: tuple[_Some, _Some]
    defenders: tuple[_Some, _Some]
    level: _Some
    recovery_turns: _Some
    patrol: _Some
    patrol_chance: Percent
    grudge_turns: _Some
    stores: Count
    church_reach: _Few
    conversion_a_level: Percent
