"""What sets the levels apart."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from dragons_server.bots.newworld.leanings import Leaning

Level = Literal["easy", "normal", "hard"]


class Skill(Struct, frozen=True):
    colonies: int
    """It raises no settler beyond so many."""
    settlers: int
    """On their way at once."""
    staying: int
    """The people that must be left in a colony that raises a settler."""
    diligence: int
    """The percentage of turns in which it attends to a colony."""
    indulges_every: int
    """In one turn of so many, it spends what is idle on its abilities' points."""
    comforts: int
    """Churches, and taverns, for each level of a centre."""
    early_churches: int
    """Built before anything that can wait, as people are what a colony lacks longest."""
    prospects: int | None
    """The least odds, in percent, at which it searches for gold."""
    explores_from: int
    """The turn in which its explorers set out. Only the first to see a place scores it."""
    ships: int
    companies: int
    """Leaders that it keeps supplied with soldiers."""
    margin: int
    """The percentage of a target's strength that it wants before it attacks."""
    war_from: int
    """The first turn in which it may begin a war."""
    raids: bool
    """Whether it attacks the villages of hostile tribes."""
    rebels: int | None
    """The percentage of the royal army's strength that it wants before it declares independence."""


SKILLS: dict[Level, Skill] = {
    "easy": Skill(
        colonies=3,
        settlers=1,
        staying=150,
        diligence=20,
        indulges_every=6,
        comforts=0,
        early_churches=0,
        prospects=None,
        explores_from=25,
        ships=1,
        companies=1,
        margin=130,
        war_from=55,
        raids=False,
        rebels=None,
    ),
    "normal": Skill(
        colonies=3,
        settlers=1,
        staying=80,
        diligence=45,
        indulges_every=4,
        comforts=1,
        early_churches=0,
        prospects=None,
        explores_from=10,
        ships=2,
        companies=1,
        margin=115,
        war_from=45,
        raids=True,
        rebels=None,
    ),
    "hard": Skill(
        colonies=50,
        settlers=6,
        staying=100,
        diligence=100,
        indulges_every=1,
        comforts=2,
        early_churches=1,
        prospects=35,
        explores_from=0,
        ships=2,
        companies=3,
        margin=105,
        war_from=35,
        raids=True,
        rebels=140,
    ),
}

_WARLIKE_SOONER = 10
_REBELLIOUS_ODDS = 85


def skill_of(level: Level, leaning: Leaning) -> Skill:
    skill = SKILLS[level]
    if leaning.warlike:
        skill = replace(skill, war_from=skill.war_from - _WARLIKE_SOONER, companies=skill.companies + 1)
    if leaning.rebellious:
        skill = replace(skill, rebels=(skill.rebels or 2 * skill.margin) * _REBELLIOUS_ODDS // 100)
    if leaning.preaches:
        skill = replace(skill, early_churches=skill.early_churches + 1)
    # A village that is taken can neither be converted nor traded with.
    return replace(skill, raids=False) if leaning.preaches or leaning.unarmed else skill


def caretaking(skill: Skill) -> Skill:
    """An absent player is not to pay for all that makes a level easy to beat."""
    return replace(skill, colonies=4, diligence=70, indulges_every=1, explores_from=0)


def heeded(leaning: Leaning, skill: Skill, turn: int) -> Leaning:
    """Points for churches, buildings and trade need few colonies, so lower levels seek them less."""
    if turn % skill.indulges_every == 0:
        return leaning
    return replace(leaning, builds=False, preaches=False, peddles=False)
