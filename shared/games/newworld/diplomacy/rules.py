"""The schema of the rule file's ``diplomacy`` table."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from shared.games.newworld.bounds import Count, Few, Level, Percent, Positive

Turns = Annotated[int, Meta(ge=1, le=100)]


class IndependenceRules(Struct, frozen=True):
    centre_level: Level
    people: Count
    points: Count
    again_after: Few


class CrownRules(Struct, frozen=True):
    muster: Turns
    voyage: Turns
    sails: Turns
    marches: Turns
    soldiers: Turns
    people_a_soldier: Positive
    most_soldiers: Turns
    arms: Annotated[tuple[Literal["infantry", "cavalry", "artillery"], ...], Meta(min_length=1)]
    level: Level
    leader: Level
    assaults: Turns
    plunder: Percent


class DiplomacyRules(Struct, frozen=True):
    offer_turns: Turns
    independence: IndependenceRules
    crown: CrownRules
