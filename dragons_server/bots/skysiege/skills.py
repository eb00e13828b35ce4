"""What sets the levels apart. None sees more, or pays less, than a player."""

from typing import Literal

from msgspec import Struct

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
    peace: int
    """For this many seconds it leaves the enemy's roosts alone."""
    flocks: bool
    """Raids where its team does, and waits for company before it faces towers."""
    dodges: bool
    finishes: bool
    """Picks on the wounded."""


SKILLS: dict[Level, Skill] = {
    "easy": Skill(
        rest=10, wobble=14, lead=0.4, eagerness=55, notice=420, retreat=0.2, peace=240,
        flocks=False, dodges=False, finishes=False,
    ),
    "normal": Skill(
        rest=6, wobble=6, lead=0.85, eagerness=90, notice=560, retreat=0.35, peace=120,
        flocks=True, dodges=False, finishes=False,
    ),
    "hard": Skill(
        rest=3, wobble=1, lead=1.0, eagerness=100, notice=620, retreat=0.4, peace=0,
        flocks=True, dodges=True, finishes=True,
    ),
}  # fmt: skip
