"""What a seat is told of fighting and of tribes."""

from shared.games.event import Tagged
from shared.games.newworld.battle.record import Record
from shared.games.newworld.bounds import Kind
from shared.games.newworld.tribes import Attitude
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


class _TribeEvent(Tagged, frozen=True):
    tribe: str
    area: Area


class TribeMet(_TribeEvent, frozen=True):
    attitude: Attitude


class TurnedBack(_TribeEvent, frozen=True):
    """The tribe has led an unarmed party out of its range, to ``area``."""

    unit: int


class VillageTaken(_TribeEvent, frozen=True):
    """Its people have left the range."""

    gold: int


class TribeConverted(_TribeEvent, frozen=True):
    colony: str


class TribeForgave(_TribeEvent, frozen=True):
    pass


BattleEvent = (
    BattleFought
    | AssaultWaits
    | UnitsLost
    | ColonyFell
    | TribeMet
    | TurnedBack
    | VillageTaken
    | TribeConverted
    | TribeForgave
)
