"""What the world keeps of one nation's treaties and of its quarrel with the mother country."""

from msgspec import Struct

from shared.games.newworld.battle.record import Army
from shared.games.newworld.diplomacy.crown import RoyalArmy
from shared.grid.geometry import Area


class Expedition(Struct, kw_only=True):
    id: int
    army: Army
    sails_at: int
    assaults_left: int
    colony: int | None = None
    area: Area | None = None
    """None while it musters."""
    way: list[Area] = []
    """The squares still ahead of it, up to the one beside the colony."""


class Relations(Struct, kw_only=True):
    levels: dict[int, int] = {}
    """With each nation that is neither neutral, at war nor on its team."""
    offers: dict[int, int] = {}
    """The last turn in which each nation can accept its offer of the next level."""
    reached: list[tuple[int, int]] = []
    """Each nation and level, other than neutral, that it has ever stood at."""
    independent: bool = False
    may_rebel_from: int = 0
    expedition: Expedition | None = None
    seen_armies: list[RoyalArmy] = []
