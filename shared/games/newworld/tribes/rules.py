"""The schema of the rule file's ``tribes`` table."""

from msgspec import Struct

from shared.games.newworld.bounds import Count, OneToThirty, Percent, UpToThirty


class TribeRules(Struct, frozen=True):
    range: tuple[OneToThirty, OneToThirty]
    defenders: tuple[OneToThirty, OneToThirty]
    level: OneToThirty
    recovery_turns: OneToThirty
    patrol: OneToThirty
    patrol_chance: Percent
    grudge_turns: OneToThirty
    stores: Count
    church_reach: UpToThirty
    conversion_a_level: Percent
