"""What abilities count that cannot be read from the world as it stands."""

from msgspec import Struct


class Feats(Struct, kw_only=True):
    """Each is as in ``Tally``."""

    levels_taken: int = 0
    leader_levels_beaten: int = 0
    peaceful_levels: int = 0
    banked: int = 0
    bank_lost: bool = False
