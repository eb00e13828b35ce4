"""Who fought a battle and what each did: all that a viewer needs to play it back."""

from typing import Literal

from msgspec import Struct

from shared.games.event import Tagged
from shared.games.newworld.battle.rules import Arm
from shared.grid.geometry import Area

Side = Literal[0, 1]
ATTACKER: Side = 0
DEFENDER: Side = 1

Square = tuple[int, int]
"""A file from 0 to 2, and a rank from 0, the attacker's home, to 3, the defender's."""

Ending = Literal["wiped_out", "flag_taken", "retreated", "nightfall"]


class Fighter(Struct, frozen=True):
    arm: Arm
    level: int
    unit: int | None = None
    """None for a colony's militia and a tribe's people."""


class Army(Struct, frozen=True):
    fighters: tuple[Fighter, ...]
    leader: int = 0
    """The leader's level, or 0 with none."""
    cover: int = 0
    """The percentage of hits that its walls stop, on its home rank."""
    at_home: bool = False
    """It has nowhere to retreat to."""
    seat: int | None = None
    tribe: str | None = None
    crown: bool = False
    """It is the mother country's."""


class Move(Tagged, frozen=True):
    """Fighters are numbered through both armies, the attacker's first."""

    fighter: int
    to: Square


class Strike(Tagged, frozen=True):
    fighter: int
    target: int


class Halt(Tagged, frozen=True):
    """Ends the side's part of the round."""


class Retreat(Tagged, frozen=True):
    """Gives up the field, and saves whoever still stands."""


Action = Move | Strike | Halt | Retreat


class Deed(Struct, frozen=True, array_like=True):
    action: Action
    hits: int = 0


class Field(Struct, frozen=True):
    """A battle so far, as both sides see it."""

    area: Area
    place: str | None
    armies: tuple[Army, Army]
    deeds: tuple[Deed, ...]


class Record(Struct, frozen=True):
    armies: tuple[Army, Army]
    deeds: tuple[Deed, ...]
    winner: Side
    ending: Ending
    fallen: tuple[int, ...]

    def losses(self, side: Side) -> list[Fighter]:
        first = len(self.armies[ATTACKER].fighters) if side == DEFENDER else 0
        return [
            each for number, each in enumerate(self.armies[side].fighters, first) if number in self.fallen
        ]
