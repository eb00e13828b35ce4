"""A bot whose orders are legal and aimless."""

from itertools import islice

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
from shared.games.newworld.colonies.stores import COMMODITIES
from shared.games.newworld.diplomacy.checking import independence_fault, proposal_fault, war_fault
from shared.games.newworld.diplomacy.ladder import ALLIANCE, WAR, Proposal
from shared.games.newworld.plan import Plan
from shared.games.newworld.trade.orders import (
    MOST_TRADES,
    WARES,
    Answer,
    Barter,
    Post,
    Send,
    Ship,
    Side,
    Trade,
)
from shared.games.newworld.trade.partners import tariff_fault
from shared.games.newworld.trade.quotes import Books
from shared.games.newworld.units.checking import unit_fault
from shared.games.newworld.units.unit import KINDS, Unit, UnitOrders
from shared.games.newworld.view import View

_ROAMS = 6
_MOST_TRADED = 20
_SIDES: tuple[Side, ...] = ("buy", "sell")


class RandomBot(Struct):
    dice: Dice

    def plan(self, view: View) -> Plan:
        rivals = [seat for seat in range(len(view.players)) if not war_fault(view, seat)]
        return Plan(
            units={unit.id: self._orders(view, unit) for unit in view.units},
            colonies={colony.id: self._queue(view, colony) for colony in view.colonies},
            war=tuple(seat for seat in rivals if self.dice.chance(80 if seat in view.war else 2)),
            proposals=self._proposals(view),
            independence=not independence_fault(view) and self.dice.chance(10),
            trades=self._trades(view),
            withdrawn=tuple(
                each.id for each in view.trade.offers if each.seat == view.seat and self.dice.chance(15)
            ),
            tariffs=tuple(seat for seat in rivals if not tariff_fault(view, seat) and self.dice.chance(50)),
        )

    def _proposals(self, view: View) -> tuple[Proposal, ...]:
        made = [
            Proposal(seat, max(WAR, min(ALLIANCE, player.level + self.dice.pick((1, 1, 1, 0, -1)))))
            for seat, player in enumerate(view.players)
            if self.dice.chance(25 if player.asking_until is None else 70)
        ]
        return tuple(each for each in made if not proposal_fault(view, each))

    def _trades(self, view: View) -> tuple[Trade, ...]:
        dice, books = self.dice, Books(view)
        wishes = [each for each in view.trade.standing if dice.chance(70)]
        for colony in view.colonies:
            side, ware, quantity = dice.pick(_SIDES), dice.pick(WARES), dice.between(1, _MOST_TRADED)
            repeat, other = dice.chance(20), dice.pick(view.colonies)
            choices: list[Trade] = [
                Send(colony.id, other.id, dice.pick(COMMODITIES), quantity, repeat),
                Ship(colony.id, side, ware, quantity, repeat),
                Post(colony.id, side, ware, quantity, dice.between(1, _MOST_TRADED)),
                *(Barter(colony.id, tribe.id, side, ware, quantity, repeat) for tribe in view.tribes),
                *(Answer(colony.id, each.id, min(quantity, each.quantity)) for each in view.trade.offers),
            ]
            if dice.chance(50):
                wishes += islice((each for each in dice.shuffled(choices) if not books.quote(each).fault), 1)
        for trade in wishes[:MOST_TRADES]:
            if not (quoted := books.quote(trade)).fault:
                books.enter(quoted)
        return tuple(each.trade for each in books.quotes)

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
