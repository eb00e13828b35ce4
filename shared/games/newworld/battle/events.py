"""What a seat is told of fighting and of tribes."""

from typing import Literal

from shared.games.event import Tagged
from shared.games.newworld.battle.record import Record
from shared.grid.geometry import Area


class BattleFought(Tagged, frozen=True):
    area: Area
    place: str | None
    """The colony or tribe whose home was attacked."""
    record: Record


class AttackCalledOff(Tagged, frozen=True):
    unit: int
    area: Area
    why: Literal["target_gone", "at_peace", "no_soldiers", "out_of_reach"]


class UnitsLost(Tagged, frozen=True):
    """All who fell, sank or were overrun in one attack."""

    area: Area
    units: tuple[tuple[str, int], ...]
    """The kind and level of each."""
    by: int | None


class ColonyFell(Tagged, frozen=True):
    colony: str
    area: Area
    from_seat: int
    to_seat: int
    razed: bool


class _TribeEvent(Tagged, frozen=True):
    tribe: str
    area: Area


class VillageTaken(_TribeEvent, frozen=True):
    """Its people have left the range."""

    by: int
    gold: int


class TribeConverted(_TribeEvent, frozen=True):
    colony: str


class TribeForgave(_TribeEvent, frozen=True):
    pass


BattleEvent = (
    BattleFought | AttackCalledOff | UnitsLost | ColonyFell | VillageTaken | TribeConverted | TribeForgave
)
