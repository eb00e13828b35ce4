"""What abilities count that cannot be read from the world as it stands. ``Tally`` explains the sums."""

from msgspec import Struct


class Feats(Struct, kw_only=True):
    levels_taken: int = 0
    leader_levels_beaten: int = 0
    peaceful_levels: int = 0
    has_rebelled: bool = False
    """It stays true when a rising is put down."""
    banked: int = 0
    bank_lost: bool = False
