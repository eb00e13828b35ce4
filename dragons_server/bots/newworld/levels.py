"""New World's bots, by level."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct

from dragons_server.bots.newworld.ferrying import set_down
from dragons_server.bots.newworld.haphazard import RandomBot
from dragons_server.bots.newworld.naming import namings
from dragons_server.bots.newworld.settling import explore, settle
from dragons_server.bots.newworld.skills import SKILLS, Level
from dragons_server.bots.newworld.stewardship import Steward
from dragons_server.bots.newworld.survey import Orders, Survey
from dragons_server.bots.newworld.targets import colonies
from dragons_server.bots.newworld.wants import wanted_units
from dragons_server.bots.newworld.warfare import Campaign, muster
from dragons_server.bots.newworld.wariness import skirting
from shared.dice import Dice
from shared.games.bot import Bot
from shared.games.newworld.checking import standing_plan
from shared.games.newworld.colonies.colony import ColonyOrders
from shared.games.newworld.legality import unit_fault
from shared.games.newworld.plan import Plan, Transfer
from shared.games.newworld.units import Unit, UnitOrders
from shared.games.newworld.view import View

_CHASTENED = 160
"""The percentage of its own strength that it credits a colony with after failing to take it."""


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
    assaults: dict[int, int] = {}
    """The strength that it last sent against each colony."""
    feared: dict[int, int] = {}
    """The greatest strength that it has seen in each colony, or learnt of by a defeat. It fades."""

    def plan(self, view: View) -> Plan:
        survey, skill = Survey(view), SKILLS[self.level]
        orders: Orders = {}
        transfers: list[Transfer] = []
        self._learn(view)
        settle(survey, orders, transfers)
        muster(survey, orders, transfers)
        campaign = Campaign(
            survey, skill, self.feared, may_declare=self.deals and view.turn >= skill.war_from
        )
        campaign.conduct(orders, transfers)
        self.assaults = campaign.assaults
        for ship in survey.units("ship"):
            if ship.id not in orders and any(unit.holder == ship.id for unit in view.units):
                set_down(survey, ship, orders)
        self.exploring = explore(survey, orders, self.exploring)
        wanted = wanted_units(survey, skill)
        return Plan(
            units={unit.id: _lawful(view, unit, orders.get(unit.id)) for unit in view.units},
            colonies={
                colony.id: ColonyOrders(
                    Steward(survey, skill, colony, wanted).queue()
                    if self.dice.chance(skill.diligence)
                    else ()
                )
                for colony in view.colonies
            },
            namings=namings(view, self.dice),
            transfers=tuple(transfers),
            war=tuple(sorted(campaign.foes)) if self.deals else view.war,
        )

    def _learn(self, view: View) -> None:
        """An assault has failed if it is over and the colony is still another's."""
        sought = {unit.orders.target for unit in view.units}
        failed = {key: own * _CHASTENED // 100 for key, own in self.assaults.items() if key not in sought}
        self.feared = {
            each.id: max(each.strength, failed.get(each.id, 0), self.feared.get(each.id, 0) - 1)
            for each in colonies(view)
        }


def _lawful(view: View, unit: Unit, orders: UnitOrders | None) -> UnitOrders:
    if orders is None:
        return UnitOrders()
    orders = skirting(view, unit, orders)
    return UnitOrders() if unit_fault(view, unit, orders) else orders


LEVELS: dict[str, Callable[[Dice], Bot[View, Plan]]] = {
    "idle": IdleBot,
    "random": RandomBot,
    **{level: partial(Governor, level=level) for level in SKILLS},
    "caretaker": partial(Governor, level="normal", deals=False),
}
