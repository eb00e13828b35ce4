"""The ``random`` bot: legal orders of every kind, given with no thought."""

from msgspec import Struct
from msgspec.structs import replace

from shared.dice import Dice
from shared.games.talisman import edits
from shared.games.talisman.legality import (
    cast_fault,
    dragon_fault,
    gift_fault,
    givable,
    peace_fault,
    purchase_fault,
)
from shared.games.talisman.plan import Cast, CityOrders, DragonOrders, Errand, Gift, Nest, Plan, Research
from shared.games.talisman.targets import needs_area, valid_targets
from shared.games.talisman.view import View
from shared.grid.geometry import Area

_ERRANDS: tuple[Errand, ...] = ("carry", "store", "fetch")
_WHIM = 25
"""The chance, in percent, that it changes any one order in a month."""
_RARELY = 8
_NAMES = ("Whim", "Hazard", "Fluke", "Caprice")


class RandomBot(Struct):
    dice: Dice

    def plan(self, view: View) -> Plan:
        dice, plan = self.dice, edits.standing_plan(view)
        for dragon in view.dragons:
            if dice.chance(_WHIM):
                whim = DragonOrders("guard", view.home, dice.below(101), dice.below(101), dice.pick(_ERRANDS))
                orders = self._varied(view, edits.sent_to(view, whim, self._anywhere(view)))
                if not dragon_fault(view, orders):
                    plan = edits.with_dragon(plan, dragon.id, orders)
        for city in view.cities:
            if dice.chance(_WHIM):
                policy = CityOrders(dice.between(10, 45), dice.below(10), dice.below(10), self._name())
                plan = edits.with_city(plan, city.id, policy)
        cold = [egg for egg in view.eggs if egg.nest is None]
        for index, nest in enumerate(plan.nests):
            if nest is None and cold and dice.chance(_WHIM):
                plan = edits.with_nest(plan, index, Nest(cold.pop().id, dice.below(101)))
        return self._cast(view, self._study(view, self._deal(view, plan)))

    def _name(self) -> str:
        return self.dice.pick(_NAMES) if self.dice.chance(_RARELY) else ""

    def _varied(self, view: View, orders: DragonOrders) -> DragonOrders:
        orders = replace(orders, rename=self._name())
        match self.dice.below(10):
            case 0:
                return replace(orders, mission="explore")
            case 1 if view.known_dragons:
                return edits.hunting(orders, self.dice.pick(view.known_dragons))
            case 2:
                return replace(orders, mission="patrol", waypoints=(self._anywhere(view),))
            case 3:
                return edits.resting(orders)
            case 4:
                return replace(orders, waypoints=(self._anywhere(view),))
        return orders

    def _deal(self, view: View, plan: Plan) -> Plan:
        dice, seat = self.dice, self.dice.below(len(view.players))
        for offer in view.offers:
            if dice.chance(_RARELY) and not purchase_fault(view, plan, offer.id):
                plan = edits.with_purchase(plan, offer.id)
        if dice.chance(_RARELY):
            pieces = givable(view, plan)
            gift = Gift(seat, piece=dice.pick(pieces)) if pieces and dice.chance(50) else Gift(seat, 20)
            if not gift_fault(view, plan, gift):
                plan = edits.with_gift(plan, gift)
        if dice.chance(_WHIM):
            plan = edits.with_peace(plan, seat, wanted=not peace_fault(view, plan, seat))
        return plan

    def _anywhere(self, view: View) -> Area:
        if self.dice.chance(50):
            return self.dice.pick([view.home, *(city.area for city in view.known_cities)])
        return self.dice.below(view.chart.width), self.dice.below(view.chart.height)

    def _study(self, view: View, plan: Plan) -> Plan:
        unknown = [study.spell for study in view.studies if not study.known]
        if plan.research.spells or not unknown:
            return plan
        research = Research(self.dice.below(50), self.dice.below(4), (self.dice.pick(unknown),))
        return edits.with_research(plan, research)

    def _cast(self, view: View, plan: Plan) -> Plan:
        for key, spell in view.rules.spells.items():
            cast = Cast(key, area=self._anywhere(view) if needs_area(spell) else None)
            if targets := valid_targets(view, plan, spell):
                cast = replace(cast, target=self.dice.pick(targets).id)
            if self.dice.chance(_WHIM) and not cast_fault(view, plan, cast):
                plan = edits.with_cast(plan, cast)
        return plan
