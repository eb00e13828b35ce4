"""A bot's taxes, nests, research and investments, kept within what the treasury can bear."""

from msgspec.structs import replace

from dragons_server.bots.talisman.frost import is_cold, is_ending
from dragons_server.bots.talisman.tempers import Temper
from shared.dice import Dice
from shared.games.talisman import edits
from shared.games.talisman.forecast import gold_left, ledgers, mana_left
from shared.games.talisman.formulas.cities import income
from shared.games.talisman.formulas.dragons import food, stage
from shared.games.talisman.formulas.eggs import heat_cost
from shared.games.talisman.plan import CityOrders, Nest, Plan, Research
from shared.games.talisman.rules import NESTS, School
from shared.games.talisman.view import View
from shared.scenarios.stack import winter_sight

_RESERVE = 60
_MANA_KEPT = 40
_FEW_DRAGONS = 7
_MONTHS_TO_PAY_BACK = 10
_FAVOUR = 3
"""A spell of the favourite school counts as this many levels easier."""


def run_realm(view: View, plan: Plan, temper: Temper, school: School, dice: Dice) -> Plan:
    plan = _set_taxes(view, replace(plan, research=replace(plan.research, gold=0)))
    plan = _fill_nests(view, _buy_egg(view, plan), temper)
    ledger = ledgers(view, plan)[0]
    if ledger.unpaid:
        plan = _levy(view, plan, -ledger.balance - gold_left(view, plan))
    savings = gold_left(view, plan) - _RESERVE
    spare = ledger.balance + min(
        savings, (savings - temper.reserve * len(view.dragons)) // temper.months_to_spend
    )
    plan, cost = _heat_nests(view, plan, temper, spare)
    spare = max(0, spare - cost)
    walls_first = temper.masterful and view.vault and view.cities[0].defence < view.rules.cities.most_defence
    for_walls = min(spare, view.rules.cities.most_investment) if walls_first else 0
    research = _research(view, plan, (spare - for_walls) * temper.research_share // 100, school, dice)
    return _invest(view, edits.with_research(plan, research), spare - research.gold)


def _set_taxes(view: View, plan: Plan) -> Plan:
    """The highest tax that leaves no uprising; under guard, anger may fade slowly."""
    rules, cities = view.rules.cities, {}
    guarded = {dragon.area for dragon in view.dragons if dragon.area == plan.dragons[dragon.id].goal}
    for city in view.cities:
        unrest = view.vault_unrest if city.home else 0
        relief = unrest + (min(city.uprising, 4) if city.area in guarded else city.uprising)
        cities[city.id] = CityOrders(max(0, rules.calm_tax - relief * rules.tax_a_point_of_uprising))
    return replace(plan, cities=cities)


def _levy(view: View, plan: Plan, lacking: int) -> Plan:
    """An angry home is better than cold nests, so long as a guard keeps it from rebelling."""
    home, usual = view.cities[0], plan.cities[view.cities[0].id].tax
    if any(plan.nests) and any(d.area == view.home == plan.dragons[d.id].goal for d in view.dragons):
        wanted = income(view.rules, home, usual) + lacking
        for tax in range(usual, 101, 5):
            if income(view.rules, home, tax) >= wanted:
                return edits.with_city(plan, home.id, CityOrders(tax))
    return plan


def _buy_egg(view: View, plan: Plan) -> Plan:
    offer = min(view.offers, key=lambda offer: offer.price, default=None)
    if offer and len(view.eggs) <= NESTS and offer.price + _RESERVE <= gold_left(view, plan):
        return edits.with_purchase(plan, offer.id)
    return plan


def _fill_nests(view: View, plan: Plan, temper: Temper) -> Plan:
    """At the lowest heat, while the realm can feed what hatches."""
    cold, nests = [egg for egg in view.eggs if egg.nest is None], list(plan.nests)
    if cold and None in nests:
        rules = view.rules
        taxes = sum([income(rules, city, rules.cities.calm_tax) for city in view.cities])
        meal = food(rules, "adult", at_home=False)
        mouths = sum([food(rules, stage(rules, dragon), at_home=False) for dragon in view.dragons])
        mouths += meal * (len(nests) - nests.count(None))
        most = (taxes + view.gold // 20) * temper.food_share // 100
        for index, nest in enumerate(plan.nests):
            if nest is None and cold and mouths + meal <= most:
                nests[index], mouths = Nest(cold.pop(0).id, 0), mouths + meal
    return replace(plan, nests=tuple([nest and Nest(nest.egg, 0) for nest in nests]))


def _heat_nests(view: View, plan: Plan, temper: Temper, spare: int) -> tuple[Plan, int]:
    """From the lowest heat. Also returns what that adds to the bill."""
    rules, warming = view.rules, len(plan.nests) - plan.nests.count(None)
    if not warming:
        return plan, 0
    most = temper.first_heat if len(view.dragons) < _FEW_DRAGONS else temper.later_heat
    if is_ending(view):
        most = 100  # A weak dragon scores as much as a strong one, and an egg scores nothing.
    least = heat_cost(rules, 0)
    for heat in range(most, 0, -10):
        if (cost := warming * (heat_cost(rules, heat) - least)) <= spare * 2 // 3:
            return replace(plan, nests=tuple([nest and Nest(nest.egg, heat) for nest in plan.nests])), cost
    return plan, 0


def _research(view: View, plan: Plan, gold: int, school: School, dice: Dice) -> Research:
    unknown = [study for study in view.studies if study.energy < study.needed]
    if not unknown:
        return Research()
    chosen = plan.research.spells or (
        min(dice.shuffled(unknown), key=lambda study: study.level - _FAVOUR * (study.school == school)).spell,
    )
    needed = sum([study.needed - study.energy for study in unknown if study.spell in chosen])
    kept = max(_MANA_KEPT, *[spell.mana for spell in view.rules.spells.values()]) if view.rules.spells else 0
    magic = view.rules.magic
    mana = min(
        magic.most_mana, max(0, mana_left(view, plan) - kept) // 2, needed // max(1, magic.gold_a_mana)
    )
    return Research(min(magic.most_gold, gold, needed - mana * magic.gold_a_mana), mana, chosen)


def _invest(view: View, plan: Plan, spare: int) -> Plan:
    """In the home's walls, then in tech in the largest cities, then in their walls."""
    rules, orders = view.rules.cities, dict(plan.cities)
    cities = sorted(view.cities, key=lambda city: (not city.home, -city.population))
    if winter_sight(view):
        cities = [city for city in cities if city.home or not is_cold(view, city.area, _MONTHS_TO_PAY_BACK)]
    if len(view.eggs) < NESTS and view.gold < view.rules.visitors.price[1] + _RESERVE:
        spare //= 3  # It saves up for a visitor's egg.
    holds_a_part = any(part.holder == view.seat for part in view.parts)
    for city in cities:
        if not spare:
            break
        walled = city.home and city.defence < rules.most_defence and not view.homes_are_safe
        defence = min(rules.most_investment, spare if holds_a_part else spare // 3) if walled else 0
        tech = min(rules.most_investment, spare - defence) if city.tech < 100 else 0
        orders[city.id] = CityOrders(orders[city.id].tax, defence, tech)
        spare -= defence + tech
    for city in cities:
        if spare > 0 and not city.home and city.defence < rules.most_defence:
            orders[city.id] = replace(orders[city.id], defence=min(rules.most_investment, spare))
            spare -= orders[city.id].defence
    return replace(plan, cities=orders)
