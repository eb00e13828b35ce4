"""The ``random`` bot: legal orders of every kind, given with no thought."""

from msgspec import Struct
from msgspec.structs import replace

from shared.dice import Dice
from shared.games.talisman import edits
from shared.games.talisman.legality import cast_fault, dragon_fault
from shared.games.talisman.plan import Cast, CityOrders, DragonOrders, Errand, Nest, Plan, Research
from shared.games.talisman.targets import valid_targets
from shared.games.talisman.view import View
from shared.grid.geometry import Area

_ERRANDS: tuple[Errand, ...] = ("carry", "store", "fetch")
_WHIM = 25
"""The chance, in percent, that it changes any one order in a month."""


class RandomBot(Struct):
    dice: Dice

    def plan(self, view: View) -> Plan:
        dice, plan = self.dice, edits.standing_plan(view)
        for dragon in view.dragons:
            if dice.chance(_WHIM):
                whim = DragonOrders("guard", view.home, dice.below(101), dice.below(101), dice.pick(_ERRANDS))
                orders = edits.sent_to(view, whim, self._anywhere(view))
                if not dragon_fault(view, orders):
                    plan = edits.with_dragon(plan, dragon.id, orders)
        for city in view.cities:
            if dice.chance(_WHIM):
                policy = CityOrders(dice.between(10, 45), dice.below(10), dice.below(10))
                plan = edits.with_city(plan, city.id, policy)
        cold = [egg for egg in view.eggs if egg.nest is None]
        for index, nest in enumerate(plan.nests):
            if nest is None and cold and dice.chance(_WHIM):
                plan = edits.with_nest(plan, index, Nest(cold.pop().id, dice.below(101)))
        return self._cast(view, self._study(view, plan))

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
            cast = Cast(key, area=self._anywhere(view))
            if targets := valid_targets(view, plan, spell):
                cast = replace(cast, target=self.dice.pick(targets).id, area=None)
            if self.dice.chance(_WHIM) and not cast_fault(view, plan, cast):
                plan = edits.with_cast(plan, cast)
        return plan
