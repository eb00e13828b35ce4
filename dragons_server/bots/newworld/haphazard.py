"""A bot whose orders are legal and aimless."""

from msgspec import Struct

from shared.dice import Dice
from shared.games.newworld.colonies.colony import (
    BUILDING_KINDS,
    Build,
    Colony,
    ColonyOrders,
    Job,
    Prospect,
    Recruit,
    Upgrade,
)
from shared.games.newworld.colonies.jobs import job_fault
from shared.games.newworld.colonies.outlook import known_country
from shared.games.newworld.legality import unit_fault, war_fault
from shared.games.newworld.plan import Plan
from shared.games.newworld.units import KINDS, Unit, UnitOrders
from shared.games.newworld.view import View

_ROAMS = 6


class RandomBot(Struct):
    dice: Dice

    def plan(self, view: View) -> Plan:
        rivals = [seat for seat in range(len(view.players)) if not war_fault(view, seat)]
        return Plan(
            units={unit.id: self._orders(view, unit) for unit in view.units},
            colonies={colony.id: self._queue(view, colony) for colony in view.colonies},
            war=tuple(seat for seat in rivals if self.dice.chance(80 if seat in view.war else 2)),
        )

    def _orders(self, view: View, unit: Unit) -> UnitOrders:
        area = self.dice.pick(view.chart.around(unit.area, _ROAMS))
        choices = [UnitOrders("go", area), UnitOrders("found", area), UnitOrders("explore")]
        if targets := [each.id for each in view.seen_colonies] + [each.id for each in view.seen_units]:
            mission = self.dice.pick(view.rules.units[unit.kind].missions)
            choices.append(UnitOrders(mission, target=self.dice.pick(targets)))
        choices = self.dice.shuffled(choices)
        if unit.orders.mission != "wait" and self.dice.chance(80):
            choices.insert(0, unit.orders)
        return next((orders for orders in choices if not unit_fault(view, unit, orders)), UnitOrders())

    def _queue(self, view: View, colony: Colony) -> ColonyOrders:
        dice, country = self.dice, known_country(view)
        area = dice.pick(view.chart.around(colony.area, country.rules.at_level(colony.level).reach))
        built = dice.pick(colony.buildings).area
        jobs: list[Job] = [
            Build(area, dice.pick(BUILDING_KINDS)),
            Prospect(area),
            Upgrade(built),
            Recruit(built, dice.pick(KINDS)),
        ]
        return ColonyOrders(
            tuple(job for job in dice.shuffled(jobs) if not job_fault(country, colony, job))[:1]
        )
