"""A seat's plan: its standing orders, and this month's one-time actions.

All of it is frozen. ``edits`` makes changed copies, and ``checking`` decides what is legal.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from shared.games.talisman.rules import Count, Percent

Id = Annotated[int, Meta(ge=0, lt=2**31)]
Coordinate = Annotated[int, Meta(ge=0, le=254)]
Place = tuple[Coordinate, Coordinate]
LONGEST_NAME = 24
Name = Annotated[str, Meta(max_length=LONGEST_NAME)]
LONGEST_SPELL_KEY = 60
SpellKey = Annotated[str, Meta(max_length=LONGEST_SPELL_KEY)]

MOST_WAYPOINTS = 12
Seat = Annotated[int, Meta(ge=0, le=31)]

Mission = Literal["conquer", "search", "guard", "explore", "hunt", "patrol", "rest"]
Errand = Literal["carry", "store", "fetch"]


class DragonOrders(Struct, frozen=True, gc=False):
    mission: Mission
    goal: Place
    stealth: Percent
    courage: Percent
    parts: Errand = "carry"
    """At home: keep what it carries, leave that in the vault, or take what the vault holds."""
    rename: Name = ""
    """A new name, taken as the month ends."""
    waypoints: Annotated[tuple[Place, ...], Meta(max_length=MOST_WAYPOINTS)] = ()
    """Flown to in turn before the goal, and struck off. On a patrol, each goes to the end of the round."""
    quarry: Id | None = None
    """The dragon to hunt. The goal follows its last sighting."""
    resume: Mission = "guard"
    """The mission to take up again after a rest."""


class CityOrders(Struct, frozen=True, gc=False):
    tax: Percent
    defence: Count = 0
    """Gold a month, as is ``tech``."""
    tech: Count = 0
    rename: Name = ""
    governed: bool = False
    """A governor sets the tax each month, and ``tax`` waits until the governor is dismissed."""


class Nest(Struct, frozen=True, gc=False):
    egg: Id
    heat: Percent


class Research(Struct, frozen=True, gc=False):
    gold: Count = 0
    mana: Count = 0
    spells: Annotated[tuple[SpellKey, ...], Meta(max_length=200)] = ()


class Cast(Struct, frozen=True):
    spell: SpellKey
    target: Id | None = None
    """The id of an egg, dragon or city, for a spell that is cast on one."""
    area: Place | None = None


class Gift(Struct, frozen=True):
    """Gold, or else one egg, dragon or city."""

    to: Seat
    gold: Count = 0
    piece: Id | None = None


class Plan(Struct, frozen=True):
    dragons: dict[int, DragonOrders]
    cities: dict[int, CityOrders]
    nests: tuple[Nest | None, ...]
    """Always four. An egg that has been warmed stays in its nest."""
    research: Research
    casts: tuple[Cast, ...] = ()
    purchases: tuple[Id, ...] = ()
    """The visitors' offers that are taken this month."""
    gifts: tuple[Gift, ...] = ()
    peace: tuple[Seat, ...] = ()
    """The seats with which a truce is wanted. It begins when both want it; leaving one out gives notice."""
