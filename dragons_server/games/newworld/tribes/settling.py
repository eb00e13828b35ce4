"""Gives each of the land's village sites its people. Their names are invented, and are no real people's."""

from dragons_server.games.newworld.world import World
from shared.games.newworld.tribes.tribe import Tribe

_BEGINNINGS = ("Ael", "Dovr", "Glesh", "Ith", "Jorv", "Nuvr", "Orr", "Pelv", "Sael", "Thuv", "Yeld", "Zeph")
_ENDINGS = ("avei", "oreth", "irel", "olun", "uvel")
_NAMES = [beginning + ending for beginning in _BEGINNINGS for ending in _ENDINGS]


def settle_tribes(world: World) -> None:
    dice, rules, sites = world.dice, world.rules.tribes, world.land.tribe_sites
    welcoming = {"friendly": len(sites), "mixed": (len(sites) + 1) // 2, "hostile": 0}[
        world.terms.tribe_temper
    ]
    for number, (area, name) in enumerate(zip(dice.shuffled(sites), dice.shuffled(_NAMES), strict=False)):
        strength = dice.between(*rules.defenders)
        tribe = Tribe(
            id=world.new_id(),
            name=name,
            area=area,
            range=dice.between(*rules.range),
            friendly=number < welcoming,
            defenders=strength,
            full_strength=strength,
        )
        world.tribes.append(tribe)
