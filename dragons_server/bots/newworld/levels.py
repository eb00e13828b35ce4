"""New World's bots, by level."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from msgspec import Struct

from dragons_server.bots.newworld.haphazard import RandomBot
from dragons_server.bots.newworld.settling import Orders, explore, settle
from dragons_server.bots.newworld.skills import SKILLS, Level, Skill
from dragons_server.bots.newworld.stewardship import Steward
from dragons_server.bots.newworld.survey import Survey
from dragons_server.bots.newworld.warfare import campaign, muster
from shared.dice import Dice
from shared.games.bot import Bot
from shared.games.newworld.checking import standing_plan
from shared.games.newworld.colonies.colony import ColonyOrders
from shared.games.newworld.legality import unit_fault
from shared.games.newworld.plan import Plan, Transfer
from shared.games.newworld.rules import room
from shared.games.newworld.units import SOLDIERS, Kind, UnitOrders
from shared.games.newworld.view import View
from shared.grid.geometry import Area

_MOST_REFUSALS = 20


class IdleBot(Struct):
    dice: Dice

    def plan(self, view: View) -> Plan:
        return standing_plan(view)


class Governor(Struct):
    """It plans each turn from the view, so it can take over any nation."""

    dice: Dice
    level: Level
    deals: bool = True
    """Whether it may begin a war or make peace."""
    exploring: list[int] = []
    founding: dict[int, Area] = {}
    """Where each settler was last sent."""
    refused: list[Area] = []

    def plan(self, view: View) -> Plan:
        turned_away = [
            unit.area
            for unit in view.units
            if unit.orders.mission == "wait" and self.founding.get(unit.id) == unit.area
        ]
        self.refused = (self.refused + turned_away)[-_MOST_REFUSALS:]
        survey, skill = Survey(view, self.refused), SKILLS[self.level]
        orders: Orders = {}
        transfers: list[Transfer] = []
        settle(survey, orders, transfers)
        self.founding = {
            unit: each.goal for unit, each in orders.items() if each.mission == "found" and each.goal
        }
        self.exploring = explore(survey, orders, self.exploring)
        muster(survey, orders, transfers)
        may_declare = self.deals and skill.war_from is not None and view.turn >= skill.war_from
        foes = campaign(survey, orders, may_declare=may_declare)
        wanted = _wanted(survey, skill)
        return Plan(
            units={
                unit.id: given
                if (given := orders.get(unit.id)) and not unit_fault(view, unit, given)
                else UnitOrders()
                for unit in view.units
            },
            colonies={
                colony.id: ColonyOrders(
                    Steward(survey, skill, colony, wanted).queue()
                    if self.dice.chance(skill.diligence)
                    else ()
                )
                for colony in view.colonies
            },
            transfers=tuple(transfers),
            war=tuple(sorted(foes)) if self.deals else view.war,
        )


def _wanted(survey: Survey, skill: Skill) -> Counter[Kind]:
    """The units to raise. It arms only once it has a neighbour."""
    view, wanted = survey.view, Counter[Kind]()
    colonies = min(skill.colonies, view.rules.colonies.most_colonies) - len(view.colonies)
    wanted["settler"] = min(skill.settlers, colonies) - len(survey.units("settler"))
    wanted["explorer"] = 1 - len(survey.units("explorer"))
    if any(view.players[colony.seat].standing != "team" for colony in view.seen_colonies):
        leaders = survey.units("leader")
        wanted["infantry"] = sum(room(view.rules, each) for each in leaders) - len(survey.units(*SOLDIERS))
        if wanted["infantry"] <= 0:
            wanted["leader"] = skill.companies - len(leaders)
    return wanted


LEVELS: dict[str, Callable[[Dice], Bot[View, Plan]]] = {
    "idle": IdleBot,
    "random": RandomBot,
    **{level: partial(Governor, level=level) for level in SKILLS},
    "caretaker": partial(Governor, level="normal", deals=False),
}
