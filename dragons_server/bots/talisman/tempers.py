"""What sets one bot apart from another: its skill, and at the highest skill its style."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from shared.games.talisman.view import View
from shared.scenarios.stack import flagship_sight

Skill = Literal["easy", "normal", "hard"]
Style = Literal["conqueror", "seeker", "mage", "builder"]


class Temper(Struct, frozen=True, kw_only=True):
    """Shares and margins are in percent. The defaults are those of ``normal``."""

    food_share: int = 60
    """Of its taxes, the most that it lets its dragons eat."""
    first_heat: int = 60
    """The most heat while it has few dragons, and then ``later_heat``."""
    later_heat: int = 60
    research_share: int = 50
    """Of the gold that food and heat leave. The rest is invested."""
    months_to_spend: int = 8
    """Over how long it spreads its savings."""
    margin: int = 150
    """Of a city's might, what an assault must have."""
    courage: int = 70
    searchers: int = 3
    """The most for one part."""
    dragons_a_searcher: int = 2
    grace: int = 8
    """Months beyond the safe ones for which it leaves homes alone."""
    home_appeal: int = 0
    """What a rival's home is worth beyond its people and parts, counted in people."""
    reserve: int = 0
    """Gold that it keeps for each dragon, against a siege."""
    siege_margin: int = 100
    """Of the might of a home and its guards, what a siege must have."""
    pounce: int = 0
    """Of the might of rivals in the open, what it must have at hand to fall on them. 0 is never."""
    bodyguards: int = 20
    """Of its dragons, those that stay at home with its flagship, even with no rival in sight."""
    stalking: int = 100
    """The stealth with which it closes on a flagship's lair."""
    seeks_truces: bool = False
    masterful: bool = False
    """It seeks out holders, awaits a waking part, and masses for a siege."""


_HARD = Temper(
    food_share=70,
    reserve=15,
    bodyguards=25,
    pounce=250,
    first_heat=50,
    later_heat=20,
    research_share=30,
    months_to_spend=5,
    searchers=6,
    margin=120,
    courage=60,
    siege_margin=140,
    dragons_a_searcher=2,
    home_appeal=10_000,
    masterful=True,
)
STYLES: dict[Style, Temper] = {
    "conqueror": replace(_HARD, searchers=5, siege_margin=110, research_share=25, home_appeal=30_000),
    "seeker": replace(_HARD, searchers=8),
    "mage": replace(_HARD, research_share=45, seeks_truces=True),
    "builder": replace(_HARD, research_share=25, later_heat=0, seeks_truces=True),
}
_EASY = Temper(
    food_share=35,
    margin=220,
    courage=55,
    searchers=1,
    dragons_a_searcher=4,
    grace=24,
    bodyguards=15,
    stalking=0,
)
_NORMAL = Temper()
_GUARDS_RESERVE = 15


def temper_of(skill: Skill, style: Style) -> Temper:
    return STYLES[style] if skill == "hard" else _NORMAL if skill == "normal" else _EASY


def suited(temper: Temper, view: View) -> Temper:
    """The temper as the game's scenarios bend it."""
    if sight := flagship_sight(view):
        temper = replace(temper, reserve=max(temper.reserve, _GUARDS_RESERVE))
        if sight.victory == "only":
            # Parts win nothing, and skirmishes only scatter the army.
            temper = replace(temper, searchers=0, pounce=0)
    return temper
