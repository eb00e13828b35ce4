"""What a player can do."""

from typing import Annotated

from msgspec import Meta, Struct

from shared.games.throne.squares import LONGEST_SIDE

MOST_TROOPS = 9999
"""In one move."""

Square = Annotated[int, Meta(ge=0, lt=LONGEST_SIDE * LONGEST_SIDE)]


class _Command(Struct, frozen=True, tag_field="do", tag=str.lower):
    pass


class Move(_Command, frozen=True):
    source: Square
    target: Square
    troops: Annotated[int, Meta(ge=1, le=MOST_TROOPS)]


class Recruit(_Command, frozen=True):
    square: Square


class Build(_Command, frozen=True):
    square: Square


class Destroy(_Command, frozen=True):
    square: Square


Command = Move | Recruit | Build | Destroy
