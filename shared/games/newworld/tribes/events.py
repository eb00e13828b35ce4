"""What a seat is told of the tribes."""

from shared.games.event import Tagged
from shared.games.newworld.tribes.tribe import Attitude
from shared.grid.geometry import Area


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


TribeEvent = TribeMet | TurnedBack | VillageTaken | TribeConverted | TribeForgave
