"""The units that a bot's nation lacks."""

from collections import Counter

from dragons_server.bots.newworld.skills import Skill
from dragons_server.bots.newworld.survey import Survey
from dragons_server.bots.newworld.targets import is_rival
from shared.games.newworld.bounds import Kind
from shared.games.newworld.rules import room
from shared.games.newworld.units.unit import SOLDIERS

_COLONIES_A_SHIP = 4
_SOLDIERS_A_SPECIALIST = 3
"""Of so many, one is to be a gun, and of twice as many one a rider."""


def wanted_units(survey: Survey, skill: Skill, *, unarmed: bool = False) -> Counter[Kind]:
    """It arms only once it has a neighbour. ``infantry`` counts all soldiers, as it stands in for any."""
    view, wanted = survey.view, Counter[Kind]()
    colonies = min(skill.colonies, view.rules.colonies.most_colonies) - len(view.colonies)
    wanted["settler"] = min(skill.settlers, colonies) - len(survey.units("settler"))
    wanted["explorer"] = 1 - len(survey.units("explorer"))
    wanted["ship"] = min(skill.ships, 1 + len(view.colonies) // _COLONIES_A_SHIP) - len(survey.units("ship"))
    if unarmed and not view.war:
        return wanted
    if any(is_rival(view, colony.seat) for colony in view.seen_colonies) or (
        skill.raids and any(tribe.attitude == "hostile" for tribe in view.tribes)
    ):
        leaders = survey.units("leader")
        places = sum(room(view.rules, each) for each in leaders)
        wanted["infantry"] = places - len(survey.units(*SOLDIERS))
        wanted["artillery"] = places // _SOLDIERS_A_SPECIALIST - len(survey.units("artillery"))
        wanted["cavalry"] = places // (2 * _SOLDIERS_A_SPECIALIST) - len(survey.units("cavalry"))
        if wanted["infantry"] <= 0:
            wanted["leader"] = skill.companies - len(leaders)
    return wanted
