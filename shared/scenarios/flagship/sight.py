"""What one seat knows of the flagships."""

from typing import Literal

from msgspec import Struct

LeashKind = Literal["none", "city", "home"]
Disclosure = Literal["own", "shuffled", "owners"]
Victory = Literal["only", "alongside"]
Fate = Literal["destroyed", "captured", "given", "deserted", "home_lost"]


class Leash(Struct, frozen=True):
    kind: LeashKind
    range: int


class Named(Struct, frozen=True):
    id: int
    name: str
    owner: int | None
    """None until the viewer has learned it."""


class Fall(Struct, frozen=True):
    turn: int
    seat: int
    id: int
    name: str
    fate: Fate
    victor: int | None
    share: int
    """The percent that was passed on: 0 with no victor, or one who fell in the same turn."""


class FlagshipSight(Struct, frozen=True, kw_only=True):
    own: int | None
    """The id of the viewer's flagship. None for a watcher, and once it has fallen."""
    named: tuple[Named, ...]
    """Those still standing that Disclosure names, the viewer's own among them, by id."""
    leash: Leash
    spoils: int
    disclosure: Disclosure
    victory: Victory
    ranks: tuple[int, ...]
    ranks_changed: bool
    falls: tuple[Fall, ...]
