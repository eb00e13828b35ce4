"""The levels of standing between two nations, and what each allows. Both always have the same level."""

from typing import Annotated

from msgspec import Meta, Struct

from shared.games.newworld.bounds import Seat

WAR, EMBARGO, NEUTRAL, PACT, FRIENDSHIP, ALLIANCE = LEVELS = range(-2, 4)


class Proposal(Struct, frozen=True):
    """The level that is wanted with ``other``.

    The next one up makes or accepts an offer. The present one refuses theirs and withdraws one's own.
    A lower one needs no answer. War is begun and ended by the plan's ``war``.
    """

    other: Seat
    level: Annotated[int, Meta(ge=WAR, le=ALLIANCE)]


def may_seize(level: int) -> bool:
    return level <= EMBARGO


def may_trade(level: int) -> bool:
    """On the market."""
    return level >= NEUTRAL


def may_levy(level: int) -> bool:
    """A tariff on the other's crates."""
    return level < PACT


def shares_charts(level: int) -> bool:
    return level >= FRIENDSHIP


def shares_sight(level: int) -> bool:
    return level >= ALLIANCE
