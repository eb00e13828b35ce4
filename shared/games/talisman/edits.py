"""Changed copies of a plan, for screens and bots. Nothing here checks an order; ``checking`` does."""

from msgspec.structs import replace

from shared.games.talisman.plan import Cast, CityOrders, DragonOrders, Gift, Mission, Nest, Plan, Research
from shared.games.talisman.rules import NESTS
from shared.games.talisman.view import KnownDragon, View
from shared.grid.geometry import Area


def standing_plan(view: View) -> Plan:
    """The orders that stand as the month begins."""
    nests = {egg.nest: Nest(egg.id, egg.heat) for egg in view.eggs if egg.nest is not None}
    return Plan(
        dragons={dragon.id: dragon.orders for dragon in view.dragons},
        cities={city.id: city.orders for city in view.cities},
        nests=tuple(nests.get(index) for index in range(NESTS)),
        research=view.research,
        peace=view.peace,
    )


def default_mission(view: View, goal: Area) -> Mission:
    """What a click on an area means."""
    city = view.city_at(goal)
    if city is None:
        return "search"
    return "conquer" if view.is_hostile(city.seat) else "guard"


def sent_to(view: View, orders: DragonOrders, goal: Area) -> DragonOrders:
    """The same orders with a new goal and its default mission."""
    mission = default_mission(view, goal)
    return replace(orders, mission=mission, goal=goal, waypoints=(), quarry=None, resume="guard")


def hunting(orders: DragonOrders, quarry: KnownDragon) -> DragonOrders:
    return replace(orders, mission="hunt", goal=quarry.area, waypoints=(), quarry=quarry.id)


def resting(orders: DragonOrders) -> DragonOrders:
    """The same orders, after a rest at home."""
    return orders if orders.mission == "rest" else replace(orders, mission="rest", resume=orders.mission)


def with_dragon(plan: Plan, dragon: int, orders: DragonOrders) -> Plan:
    return replace(plan, dragons=plan.dragons | {dragon: orders})


def with_city(plan: Plan, city: int, orders: CityOrders) -> Plan:
    return replace(plan, cities=plan.cities | {city: orders})


def with_nest(plan: Plan, index: int, nest: Nest | None) -> Plan:
    """Casts on an egg that goes back to the rack are withdrawn."""
    before = plan.nests[index]
    gone = before.egg if before and (nest is None or nest.egg != before.egg) else -1
    casts = tuple(cast for cast in plan.casts if cast.target != gone)
    return replace(plan, nests=(*plan.nests[:index], nest, *plan.nests[index + 1 :]), casts=casts)


def with_research(plan: Plan, research: Research) -> Plan:
    return replace(plan, research=research)


def with_cast(plan: Plan, cast: Cast) -> Plan:
    return replace(plan, casts=(*plan.casts, cast))


def without_cast(plan: Plan, cast: Cast) -> Plan:
    return replace(plan, casts=tuple(other for other in plan.casts if other != cast))


def with_purchase(plan: Plan, offer: int, taken: bool = True) -> Plan:
    others = tuple(other for other in plan.purchases if other != offer)
    return replace(plan, purchases=(*others, offer) if taken else others)


def with_gift(plan: Plan, gift: Gift) -> Plan:
    return replace(plan, gifts=(*plan.gifts, gift))


def without_gift(plan: Plan, index: int) -> Plan:
    return replace(plan, gifts=(*plan.gifts[:index], *plan.gifts[index + 1 :]))


def with_peace(plan: Plan, seat: int, wanted: bool = True) -> Plan:
    return replace(plan, peace=tuple(sorted({*plan.peace, seat} if wanted else {*plan.peace} - {seat})))
