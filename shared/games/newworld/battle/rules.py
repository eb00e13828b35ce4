"""The schema of the rule file's ``battle`` table."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from shared.games.newworld.bounds import OneToThirty, Percent, UpToThirty

Arm = Literal["infantry", "cavalry", "artillery", "ship"]


class ArmRules(Struct, frozen=True):
    health: OneToThirty
    shots: OneToThirty
    aim: Percent
    steps: Annotated[int, Meta(ge=1, le=3)]
    gun: bool
    """A gun keeps to its home rank, and strikes the nearest enemy along its file."""
    charge: Percent
    """If not 0, it may strike after a step, with this much more aim."""


class BattleRules(Struct, frozen=True):
    room: OneToThirty
    attacks: OneToThirty
    attacks_a_leader_level: UpToThirty
    health_a_level: UpToThirty
    shots_a_level: UpToThirty
    flank: Percent
    most_cover: Annotated[int, Meta(ge=0, le=90)]
    cover_a_fort_level: Percent
    militia_a_centre_level: UpToThirty
    least_militia: UpToThirty
    rally: UpToThirty
    most_rounds: OneToThirty
    arms: dict[Arm, ArmRules]
