"""What sets the levels apart. None sees more, or pays less, than a player."""

from typing import Literal

from msgspec import Struct

from shared.games.skysiege.truce import TRUCE_SECONDS

Level = Literal["easy", "normal", "hard"]


class Skill(Struct, frozen=True, kw_only=True):
    rest: int
    """Ticks from one touch of the controls to the next."""
    wobble: int
    """Its aim is off by up to this many degrees."""
    lead: float
    """The share of a target's motion that it allows for."""
    eagerness: int
    """The percent of its chances to shoot at a dragon that it takes."""
    notice: int
    """It turns on an enemy dragon that is this near."""
    retreat: float
    """It makes for a village with less than this share of its health."""
    truce: int
    """For this many seconds it leaves the enemy's roosts alone."""
    savings: float
    """It sets out to build with this share of a purse to spare."""
    thrift: int
    """It flies cheap breeds while its team has fewer mines than this."""
    choices: int
    """It buys one of this many of the dearest breeds that it can pay for."""
    wheels: bool
    """Circles while it is out of breath, where another hangs in the air."""
    finishes: bool
    """Picks on the wounded."""
    mends: bool


SKILLS: dict[Level, Skill] = {
    "easy": Skill(
        rest=12, wobble=18, lead=0.4, eagerness=45, notice=420, retreat=0.2, truce=TRUCE_SECONDS["easy"],
        savings=0.7, thrift=0, choices=6, wheels=False, finishes=False, mends=False,
    ),
    "normal": Skill(
        rest=7, wobble=10, lead=0.75, eagerness=80, notice=560, retreat=0.3, truce=TRUCE_SECONDS["normal"],
        savings=0.5, thrift=2, choices=3, wheels=True, finishes=False, mends=False,
    ),
    "hard": Skill(
        rest=3, wobble=1, lead=1.0, eagerness=100, notice=700, retreat=0.5, truce=TRUCE_SECONDS["hard"],
        savings=0.35, thrift=1, choices=3, wheels=True, finishes=True, mends=True,
    ),
}  # fmt: skip
