"""What a plan will do to the treasury, and the figures that a realm is judged by."""

from copy import copy

from shared.games.talisman.flight import arrives_this_month, itinerary, stops
from shared.games.talisman.formulas import cities, eggs
from shared.games.talisman.formulas.dragons import food, stage
from shared.games.talisman.formulas.magic import energy_each
from shared.games.talisman.formulas.money import settled
from shared.games.talisman.pieces import City, Dragon
from shared.games.talisman.plan import CityOrders, DragonOrders, Plan
from shared.games.talisman.scenarios.winter import foresee_frost
from shared.games.talisman.view import Ledger, View


def ledgers(view: View, plan: Plan, months: int = 1) -> list[Ledger]:
    """The ledgers of the coming months if the plan stands, the first being the month now planned.

    It follows growth, uprising, flights to and from home, and hatchlings, who stay at home; not battles,
    rebellions or this month's casts. It stops after the first month that cannot be paid.
    """
    rules, gold = view.rules, view.gold
    given = {gift.piece for gift in plan.gifts}
    towns = [city for city in view.cities if city.id not in given]
    eaters = [
        (stage(rules, dragon), _home_from(view, dragon, plan.dragons[dragon.id], months))
        for dragon in view.dragons
        if dragon.id not in given
    ]
    by_id = {egg.id: egg for egg in view.eggs}
    fires = [
        (eggs.heat_cost(rules, nest.heat), eggs.months_to_hatch(rules, by_id[nest.egg], nest.heat))
        for nest in plan.nests
        if nest
    ]
    result: list[Ledger] = []
    for ahead in range(months):
        if ahead:
            towns = [_a_month_on(view, city, plan.cities[city.id], ahead - 1) for city in towns]
        taxes = invested = 0
        for city in towns:
            orders = plan.cities[city.id]
            taxes += cities.income(rules, city, tax_of(view, city, orders))
            if orders.defence or orders.tech:
                invested += sum(cities.investment(rules, city, orders.defence, orders.tech))
        meals = sum([food(rules, grown, home is not None and ahead >= home) for grown, home in eaters])
        meals += sum(food(rules, "young", at_home=True) for _, left in fires if left <= ahead)
        heat = sum(cost for cost, left in fires if left > ahead)
        dealings = 0 if ahead else gold_left(view, plan) - gold
        result.append(settled(gold, taxes, meals, heat, invested, plan.research.gold, dealings))
        if result[-1].unpaid:
            break
        gold = result[-1].closing
    return result


def _a_month_on(view: View, city: City, orders: CityOrders, ahead: int) -> City:
    city, tax = copy(city), tax_of(view, city, orders)
    city.uprising = uprising_of(view, city, orders)
    city.population = cities.next_population(view.rules, city, tax, view.chart.terrain_at(city.area))
    foresee_frost(view, city, view.month + ahead)
    city.charms = tuple(charm for charm in city.charms if charm.months > ahead + 1)
    return city


def tax_of(view: View, city: City, orders: CityOrders) -> int:
    """The tax that the city will pay this month."""
    return cities.levied_tax(view.rules, city, orders, view.vault_unrest * city.home)


def uprising_of(view: View, city: City, orders: CityOrders) -> int:
    """The city's uprising as the month ends, which is its chance of rebelling then."""
    return cities.next_uprising(view.rules, city, tax_of(view, city, orders), view.vault_unrest * city.home)


def _home_from(view: View, dragon: Dragon, orders: DragonOrders, months: int) -> int | None:
    """In how many months the dragon first eats at home. None if it will not within ``months``."""
    if orders.mission != "rest" and (orders.goal != view.home or orders.mission in ("explore", "patrol")):
        return None
    if dragon.area == view.home and not orders.waypoints:
        return 0
    *via, goal = stops(orders, view.home)
    if months == 1:
        return 0 if arrives_this_month(view, dragon, goal, orders.stealth, via) else None
    legs = itinerary(view, dragon, goal, orders.stealth, via)
    return legs[-1].month - view.month if legs else 0


def gold_left(view: View, plan: Plan) -> int:
    """The treasury once this month's purchases and gifts are paid for."""
    if not (plan.purchases or plan.gifts):
        return view.gold
    bought = sum(offer.price for offer in view.offers if offer.id in plan.purchases)
    return view.gold - bought - sum(gift.gold for gift in plan.gifts)


def mana_left(view: View, plan: Plan) -> int:
    """The pool once this month's casts are paid for."""
    return view.mana - sum([view.rules.spells[cast.spell].mana for cast in plan.casts])


def research_energy(view: View, plan: Plan) -> int:
    """What each chosen spell will gain this month."""
    gold = ledgers(view, plan)[0].research
    mana = min(plan.research.mana, mana_left(view, plan))
    return energy_each(view.rules, gold, mana, len(plan.research.spells))


def city_share(view: View) -> int:
    """The seat's percent of the cities that it knows of."""
    return _share(len(view.cities), len(view.known_cities))


def dragon_share(view: View) -> int:
    return _share(len(view.dragons), len(view.known_dragons))


def _share(own: int, others: int) -> int:
    return 100 * own // (own + others) if own else 0
