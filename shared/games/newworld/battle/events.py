"""What a seat is told of fighting."""

from shared.games.event import Tagged
from shared.games.newworld.battle.record import Record
from shared.games.newworld.bounds import Kind
from shared.grid.geometry import Area


class BattleFought(Tagged, frozen=True):
    area: Area
    place: str | None
    """The colony or tribe whose home was attacked."""
    record: Record


class AssaultWaits(Tagged, frozen=True):
    """Those who stand before ``place`` hold back for ``coming`` more units that have the same target."""

    place: str
    area: Area
    coming: int


class UnitsLost(Tagged, frozen=True):
    """All of ``seat``'s who fell, sank or were overrun in one attack."""

    seat: int
    area: Area
    units: tuple[tuple[Kind, int], ...]
    """The kind and level of each."""
    by: int | None
    """None for a tribe."""


class ColonyFell(Tagged, frozen=True):
    colony: str
    area: Area
    from_seat: int
    to_seat: int
    razed: bool


BattleEvent = BattleFought | AssaultWaits | UnitsLost | ColonyFell
