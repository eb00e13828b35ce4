"""One choice of a player's in a battle by hand, as it is stored."""

from msgspec import Struct


class HandMove(Struct, frozen=True, array_like=True):
    seat: int
    order: bytes | None
    """One of the game's moves, in JSON. With None, the computer finishes the battle for the seat."""
    for_good: bool = False
    """The computer also fights the seat's later battles of this turn."""
