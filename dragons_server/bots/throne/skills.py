"""What sets the levels apart. None sees more, or pays less, than a player."""

from typing import Literal

from msgspec import Struct

from shared.games.throne.truce import TRUCE_ENDS

Level = Literal["easy", "normal", "hard"]


class Skill(Struct, frozen=True, kw_only=True):
    rest: int
    """Ticks from one move to the next."""
    margin: int
    """The troops that it gathers, in percent of those that would give even odds."""
    truce: int
    """Until this tick it leaves rivals' towns and cities alone."""
    thrifty: int
    """It saves up for a city while it has fewer than this."""
    paves: bool
    """Sends one troop ahead to claim a square, so that the rest follow at half the price."""
    defends: bool
    besieges: bool


SKILLS: dict[Level, Skill] = {
    "easy": Skill(
        rest=4, margin=110, truce=TRUCE_ENDS["easy"], thrifty=2, paves=False, defends=False, besieges=False
    ),
    "normal": Skill(
        rest=2, margin=120, truce=TRUCE_ENDS["normal"], thrifty=99, paves=True, defends=False, besieges=False
    ),
    "hard": Skill(
        rest=1, margin=120, truce=TRUCE_ENDS["hard"], thrifty=99, paves=True, defends=True, besieges=True
    ),
}
