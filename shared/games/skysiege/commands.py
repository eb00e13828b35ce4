"""What a player can do."""

from math import tau
from typing import Annotated

from msgspec import Meta, Struct

from shared.games.skysiege.names import BreedName
from shared.games.skysiege.sky_map import MOST_SITES

THRUST, BRAKE, LEFT, RIGHT, MAIN, SPECIAL, USE = (1 << bit for bit in range(7))
AIMS_A_TURN = 3600


def aim_at(heading: float) -> int:
    """From radians."""
    return round(heading / tau * AIMS_A_TURN) % AIMS_A_TURN


class _Command(Struct, frozen=True, tag_field="do", omit_defaults=True):
    pass


class Steer(_Command, frozen=True, tag="steer"):
    """The controls for one tick. They stay held until the next Steer, for a second at most."""

    keys: Annotated[int, Meta(ge=0, lt=2 * USE)] = 0
    """The sum of those that are held."""
    number: Annotated[int, Meta(ge=0, lt=2**31)] = 0
    """The sender's own count, which its view repeats once the server has flown it."""
    aim: Annotated[int, Meta(ge=0, lt=AIMS_A_TURN)] | None = None
    """A heading to turn to, as fast as the breed can, while neither LEFT nor RIGHT is held."""


class Choose(_Command, frozen=True, tag="choose"):
    """The next dragon, which is paid for as it appears."""

    breed: BreedName
    roost: Annotated[int, Meta(ge=0, lt=MOST_SITES)] | None = None
    """Where it appears. Without one that stands, that is the starting roost, or else any."""


class TradeIn(_Command, frozen=True, tag="trade_in"):
    pass


Command = Steer | Choose | TradeIn
