"""What sets the levels apart."""

from typing import Literal

from msgspec import Struct

Level = Literal["easy", "normal", "hard"]


class Skill(Struct, frozen=True):
    colonies: int
    """It raises no settler beyond so many."""
    settlers: int
    """On their way at once."""
    rush: int
    """With fewer colonies than this, even one of the first level raises settlers."""
    diligence: int
    """The percentage of turns in which it attends to a colony."""
    comforts: int
    """Churches, and taverns, for each level of a centre."""
    prospects: bool
    companies: int
    """Leaders that it keeps supplied with soldiers."""
    war_from: int | None
    """The first turn in which it may begin a war."""


SKILLS: dict[Level, Skill] = {
    "easy": Skill(
        colonies=2,
        settlers=1,
        rush=0,
        diligence=30,
        comforts=0,
        prospects=False,
        companies=1,
        war_from=None,
    ),
    "normal": Skill(
        colonies=4,
        settlers=1,
        rush=0,
        diligence=70,
        comforts=1,
        prospects=False,
        companies=1,
        war_from=60,
    ),
    "hard": Skill(
        colonies=50,
        settlers=6,
        rush=3,
        diligence=100,
        comforts=2,
        prospects=True,
        companies=2,
        war_from=15,
    ),
}
