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

Mission = Literal["conquer", "search", "guard"]
Errand = Literal["carry", "store", "fetch"]


class DragonOrders(Struct, frozen=True):
    mission: Mission
    goal: Place
    stealth: Percent
    courage: Percent
    parts: Errand = "carry"
    """At home: keep what it carries, leave that in the vault, or take what the vault holds."""
    rename: Name = ""
    """A new name, taken as the month ends."""


class CityOrders(Struct, frozen=True):
    tax: Percent
    defence: Count = 0
    """Gold a month, as is ``tech``."""
    tech: Count = 0
    rename: Name = ""


class Nest(Struct, frozen=True):
    egg: Id
    heat: Percent


class Research(Struct, frozen=True):
    gold: Count = 0
    mana: Count = 0
    spells: Annotated[tuple[SpellKey, ...], Meta(max_length=200)] = ()


class Cast(Struct, frozen=True):
    spell: SpellKey
    target: Id | None = None
    """The id of an egg, dragon or city, for a spell that is cast on one."""
    area: Place | None = None


class Plan(Struct, frozen=True):
    dragons: dict[int, DragonOrders]
    cities: dict[int, CityOrders]
    nests: tuple[Nest | None, ...]
    """Always four. An egg that has been warmed stays in its nest."""
    research: Research
    casts: tuple[Cast, ...] = ()
