"""What a seat is told of treaties and of independence."""

from typing import Literal

from shared.games.event import Tagged
from shared.games.newworld.colonies.stores import Stores
from shared.grid.geometry import Area

TreatyChange = Literal["offered", "agreed", "refused", "withdrawn", "lapsed", "lowered", "lowered_by_them"]


class TreatyChanged(Tagged, frozen=True):
    """``level`` is what was offered, or else what now holds. A refused peace has the level of neutrality."""

    other: int
    change: TreatyChange
    level: int


class IndependenceChanged(Tagged, frozen=True):
    """Told to all. It is ``won`` when the army is beaten, and ``lost`` when that storms a colony."""

    seat: int
    change: Literal["declared", "won", "lost"]


class RoyalArmyMoved(Tagged, frozen=True):
    change: Literal["sighted", "landed", "repulsed"]
    area: Area
    colony: str
    soldiers: int


class ColonySacked(Tagged, frozen=True):
    colony: str
    area: Area
    plunder: Stores


DiplomacyEvent = TreatyChanged | IndependenceChanged | RoyalArmyMoved | ColonySacked
