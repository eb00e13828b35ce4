"""A bot's taxes, nests and investments, kept within what the treasury can bear."""

from msgspec.structs import replace

from shared.games.talisman import edits
from shared.games.talisman.forecast import ledgers
from shared.games.talisman.formulas.cities import income
from shared.games.talisman.formulas.dragons import food, stage
from shared.games.talisman.formulas.eggs import heat_cost
from shared.games.talisman.plan import CityOrders, Nest, Plan
from shared.games.talisman.view import View

_RESERVE = 60
_MONTHS_TO_SPEND_SAVINGS = 8


def set_taxes(view: View, plan: Plan) -> Plan:
    """The highest tax that leaves no uprising; under guard, anger may fade slowly."""
    rules = view.rules.cities
    for city in view.cities:
        unrest = view.vault_unrest if city.home else 0
        guarded = any(d.area == city.area == plan.dragons[d.id].goal for d in view.dragons)
        relief = unrest + (min(city.uprising, 4) if guarded else city.uprising)
        tax = max(0, rules.calm_tax - relief * rules.tax_a_point_of_uprising)
        plan = edits.with_city(plan, city.id, CityOrders(tax))
    return edits.with_research(plan, replace(plan.research, gold=0))


def spare_gold(view: View, plan: Plan) -> int:
    """What can be spent each month beyond the plan, without the treasury ever running dry."""
    ledger = ledgers(view, plan)[0]
    savings = view.gold - _RESERVE
    return ledger.balance + (savings // _MONTHS_TO_SPEND_SAVINGS if savings > 0 else savings)


def tend_eggs(view: View, plan: Plan) -> Plan:
    """Fills nests while the realm can feed what hatches, and heats them as far as it can afford."""
    rules = view.rules
    taxes = sum(income(rules, city, rules.cities.calm_tax) for city in view.cities)
    meal = food(rules, "adult", at_home=False)
    mouths = sum(food(rules, stage(rules, dragon), at_home=False) for dragon in view.dragons)
    mouths += meal * sum(nest is not None for nest in plan.nests)
    cold = [egg for egg in view.eggs if egg.nest is None]
    for index, nest in enumerate(plan.nests):
        if nest is None and cold and mouths + meal <= (taxes + view.gold // 20) * 6 // 10:
            nest, mouths = Nest(cold.pop(0).id, 0), mouths + meal
        plan = edits.with_nest(plan, index, nest and replace(nest, heat=0))
    if warming := sum(nest is not None for nest in plan.nests):
        each = heat_cost(rules, 0) + spare_gold(view, plan) * 2 // 3 // warming
        heat = next((heat for heat in (60, 50, 40, 30, 20) if heat_cost(rules, heat) <= each), 0)
        plan = replace(plan, nests=tuple(nest and replace(nest, heat=heat) for nest in plan.nests))
    return plan


def invest(view: View, plan: Plan) -> Plan:
    """What is left over goes to the home's walls, and to tech in the largest cities."""
    spare, most = spare_gold(view, plan), view.rules.cities.most_investment
    for city in sorted(view.cities, key=lambda city: (not city.home, -city.population)):
        if spare <= 0:
            break
        defence = min(most, spare // 3) if city.home and city.defence < view.rules.cities.most_defence else 0
        tech = min(most, spare - defence) if city.tech < 100 else 0
        plan = edits.with_city(plan, city.id, replace(plan.cities[city.id], defence=defence, tech=tech))
        spare -= defence + tech
    return plan
