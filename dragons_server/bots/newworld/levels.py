"""New World's bots, by level."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from dragons_server.bots.newworld.ferrying import set_down
from dragons_server.bots.newworld.flagship import fleet_wanted, hunt, moored, sightings
from dragons_server.bots.newworld.haphazard import RandomBot
from dragons_server.bots.newworld.leanings import leaning_of
from dragons_server.bots.newworld.naming import namings
from dragons_server.bots.newworld.orders import Orders
from dragons_server.bots.newworld.rebellion import declares, man_the_walls
from dragons_server.bots.newworld.settling import explore, settle
from dragons_server.bots.newworld.skills import SKILLS, Level, Skill, caretaking, heeded, skill_of
from dragons_server.bots.newworld.statecraft import Statesman
from dragons_server.bots.newworld.stewardship import Steward
from dragons_server.bots.newworld.survey import Survey
from dragons_server.bots.newworld.targets import colonies
from dragons_server.bots.newworld.trading import Merchant
from dragons_server.bots.newworld.wants import wanted_units
from dragons_server.bots.newworld.warfare import Campaign, muster
from dragons_server.bots.newworld.wariness import skirting
from shared.dice import Dice
from shared.games.bot import Bot
from shared.games.newworld.checking import standing_plan
from shared.games.newworld.colonies.colony import ColonyOrders
from shared.games.newworld.plan import Plan, Transfer
from shared.games.newworld.scenarios.flagship import own_flagship
from shared.games.newworld.units.checking import unit_fault
from shared.games.newworld.units.unit import Unit, UnitOrders
from shared.games.newworld.view import SeenUnit, View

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
    """Whether it may make war, peace, treaties or new trades, or declare independence."""
    exploring: list[int] = []
    assaults: dict[int, int] = {}
    """The strength that it last sent against each colony."""
    feared: dict[int, int] = {}
    """The greatest strength that it has seen in each colony, or learnt of by a defeat. It fades."""
    flagships: dict[int, SeenUnit] = {}
    """Each rival's, as last seen."""

    def plan(self, view: View) -> Plan:
        flagship, leaning = own_flagship(view), leaning_of(view.charter)
        # The flagship is kept from all other work.
        survey = Survey(replace(view, units=tuple(each for each in view.units if each is not flagship)))
        skill, statesman = skill_of(self.level, leaning), Statesman(view, leaning)
        if not self.deals:
            skill = caretaking(skill)
        leaning = heeded(leaning, skill, view.turn)
        fair_game = statesman.fair_game if self.deals and view.turn >= skill.war_from else []
        orders: Orders = {}
        transfers: list[Transfer] = []
        foes = self._command(survey, skill, flagship, fair_game, orders, transfers)
        wanted = wanted_units(survey, skill, unarmed=leaning.unarmed)
        if flagship:
            wanted["ship"] = fleet_wanted(view, flagship) - len(survey.units("ship"))
        stewards = {
            colony.id: Steward(survey, skill, leaning, colony, wanted)
            for colony in view.colonies
            if self.dice.chance(skill.diligence)
        }
        queues = {key: steward.queue() for key, steward in stewards.items()}
        plan = replace(
            standing_plan(view),
            units={unit.id: _lawful(view, unit, orders.get(unit.id)) for unit in view.units},
            colonies={colony.id: ColonyOrders(queues.get(colony.id, ())) for colony in view.colonies},
            halted=False,
            namings=namings(view, self.dice),
            transfers=tuple(transfers),
        )
        if not self.deals:
            return plan
        return replace(
            plan,
            war=tuple(sorted(foes)),
            proposals=tuple(each for each in statesman.proposals() if each.other not in foes),
            independence=skill.rebels is not None and not foes and declares(survey, skill.rebels),
            trades=Merchant(view, leaning, {key: each.budget() for key, each in stewards.items()}).trades(),
            tariffs=statesman.tariffs(),
        )

    def _command(
        self,
        survey: Survey,
        skill: Skill,
        flagship: Unit | None,
        fair_game: list[int],
        orders: Orders,
        transfers: list[Transfer],
    ) -> set[int]:
        """Fills in the units' orders, and returns the seats with which it wants war."""
        view, foes = survey.view, set[int]()
        self._learn(view)
        settle(survey, orders, transfers)
        muster(survey, orders, transfers)
        man_the_walls(survey, orders)
        if flagship:
            self.flagships = sightings(view, flagship, self.flagships)
            foes = hunt(survey, flagship, self.flagships, fair_game, orders)
            orders[flagship.id] = moored(view, flagship)
        campaign = Campaign(survey, skill, self.feared, fair_game)
        campaign.conduct(orders, transfers)
        self.assaults = campaign.assaults
        for ship in survey.units("ship"):
            if ship.id not in orders and any(unit.holder == ship.id for unit in view.units):
                set_down(survey, ship, orders)
        self.exploring = explore(survey, skill, orders, self.exploring)
        return foes | campaign.foes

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
