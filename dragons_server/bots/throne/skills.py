"""What sets the levels apart. None sees more, or pays less, than a player."""

from typing import Literal

from msgspec import Struct

Level = Literal["easy", "normal", "hard"]


class Skill(Struct, frozen=True, kw_only=True):
    rest: int
    """Ticks from one move to the next."""
    margin: int
    """The troops that it gathers, in percent of those that would give even odds."""
    peace: int
    """Until this tick it leaves rivals' towns and cities alone."""
    thrifty: int
    """It saves up for a city while it has fewer than this."""
    spite: int
    """How much it prefers a rival with few cities left."""
    paves: bool
    """Sends one troop ahead to claim a square, so that the rest follow at half the price."""
    defends: bool
    besieges: bool


SKILLS: dict[Level, Skill] = {
    "easy": Skill(
        rest=4, margin=110, peace=240, thrifty=2, spite=4, paves=False, defends=False, besieges=False
    ),
    "normal": Skill(
        rest=2, margin=120, peace=120, thrifty=99, spite=4, paves=True, defends=False, besieges=False
    ),
    "hard": Skill(rest=1, margin=120, peace=60, thrifty=99, spite=4, paves=True, defends=True, besieges=True),
}
