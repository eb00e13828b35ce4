"""How a nation's abilities bend its bot's play. They add up, so a custom nation is played too."""

from msgspec import Struct

from shared.games.newworld.glory.charter import Ability, Charter


class Leaning(Struct, frozen=True, kw_only=True):
    hoards: bool = False
    """It buys nothing as the end nears, and sells all that it can."""
    builds: bool = False
    """What is left over goes into more building levels."""
    preaches: bool = False
    """What is left over goes into churches."""
    peddles: bool = False
    """It keeps offers on the market, at prices that others will take."""
    plunders: bool = False
    """It levies every tariff that it may, and lays an embargo on its prey."""
    warlike: bool = False
    """It arms and strikes sooner, with one more company."""
    hunts_leaders: bool = False
    peaceful: bool = False
    """It begins no war, and so has no prey."""
    unarmed: bool = False
    """It raises soldiers only in a war."""
    courts: bool = False
    """It seeks every treaty, and lowers none."""
    faithless: bool = False
    """A mere pact does not keep it from attacking."""
    spares_leader: bool = False
    rebellious: bool = False
    """It declares independence at narrower odds."""


_TRAITS: dict[Ability, tuple[str, ...]] = {
    "miser": ("hoards",),
    "builder": ("builds",),
    "conqueror": ("warlike",),
    "pacifist": ("peaceful", "unarmed"),
    "ally": ("courts",),
    "revolutionary": ("rebellious",),
    "trader": ("peddles",),
    "missionary": ("preaches",),
    "trickster": ("faithless",),
    "diplomat": ("courts", "peaceful"),
    "pirate": ("plunders", "warlike"),
    "general": ("warlike", "hunts_leaders"),
    "spy": ("spares_leader",),
    # What it would lose by independence is weighed in ``rebellion``.
    "colonist": (),
    # It must win outright, so it takes whatever scores at once.
    "gambler": ("courts", "rebellious"),
}


def leaning_of(charter: Charter) -> Leaning:
    return Leaning(**{trait: True for ability in charter.abilities for trait in _TRAITS[ability]})
