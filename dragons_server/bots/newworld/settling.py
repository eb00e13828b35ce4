"""Settlers, the ships that carry them, and exploring."""

from dragons_server.bots.newworld.survey import Survey
from shared.games.newworld.moves import itinerary
from shared.games.newworld.plan import Transfer
from shared.games.newworld.rules import room
from shared.games.newworld.units import Unit, UnitOrders, held_by
from shared.grid.geometry import Area, distance

Orders = dict[int, UnitOrders]


def settle(survey: Survey, orders: Orders, transfers: list[Transfer]) -> None:
    """Settlers walk to the best site. One that has none within a walk is fetched by a ship."""
    unbound, stranded = [], []
    for settler in survey.units("settler"):
        if survey.is_afloat(settler):
            continue
        goal = settler.orders.goal
        if settler.orders.mission == "found" and goal and not survey.site_fault(goal):
            orders[settler.id] = settler.orders
            survey.claimed.append(goal)
        else:
            unbound.append(settler)
    for settler in unbound:
        if site := survey.best_site(survey.reach(settler.area)):
            orders[settler.id] = UnitOrders("found", site)
            survey.claimed.append(site)
        else:
            stranded.append(settler)
    for ship in survey.units("ship"):
        aboard = held_by(survey.view.units, ship.id)
        if any(unit.kind == "settler" for unit in aboard):
            _carry(survey, ship, aboard, orders)
        elif stranded and len(aboard) < room(survey.view.rules, ship) and _has_site(survey, ship):
            _fetch(survey, ship, stranded.pop(), orders, transfers)
        elif aboard:
            _set_down(survey, ship, aboard, orders)


def has_room_to_settle(survey: Survey, start: Area) -> bool:
    return bool(survey.best_site(survey.region(start))) or any(
        _has_site(survey, ship) and start in survey.landings(ship) for ship in survey.units("ship")
    )


def _has_site(survey: Survey, ship: Unit) -> bool:
    return survey.best_site(survey.landings(ship)) is not None


def _carry(survey: Survey, ship: Unit, aboard: list[Unit], orders: Orders) -> None:
    landings = survey.landings(ship)
    if site := survey.best_site(landings):
        survey.claimed.append(site)
        _land(survey, ship, aboard, landings[site].origin, site, orders)


def _set_down(survey: Survey, ship: Unit, aboard: list[Unit], orders: Orders) -> None:
    landings = survey.landings(ship)
    if homes := [colony.area for colony in survey.view.colonies if colony.area in landings]:
        home = min(homes, key=lambda area: landings[area].steps)
        _land(survey, ship, aboard, landings[home].origin, home, orders)


def _land(survey: Survey, ship: Unit, aboard: list[Unit], shore: Area, goal: Area, orders: Orders) -> None:
    """Passengers get their orders only in the last turn of the voyage, or they would leave at any island."""
    orders[ship.id] = UnitOrders("go", shore)
    if any(leg.turn > survey.view.turn for leg in itinerary(survey.view, ship, orders[ship.id])):
        return
    for unit in aboard:
        if unit.kind == "explorer":
            orders[unit.id] = UnitOrders("explore")
        elif unit.holder == ship.id:
            orders[unit.id] = UnitOrders("found" if unit.kind == "settler" else "go", goal)


def _fetch(survey: Survey, ship: Unit, settler: Unit, orders: Orders, transfers: list[Transfer]) -> None:
    if distance(ship.area, settler.area) <= 1:
        transfers.append(Transfer(settler.id, ship.id))
        orders[settler.id] = UnitOrders()
        _carry(survey, ship, [], orders)
    elif way := survey.landings(ship).get(settler.area):
        walk = survey.reach(settler.area)
        if beaches := [area for area in survey.view.chart.around(way.origin, 1) if area in walk]:
            orders[ship.id] = UnitOrders("go", way.origin)
            orders[settler.id] = UnitOrders("go", min(beaches, key=lambda area: walk[area].steps))


def explore(survey: Survey, orders: Orders, sent: list[int]) -> list[int]:
    """``sent`` were sent exploring before, so those of them that wait have seen all. Returns it anew."""
    free = [
        unit
        for unit in survey.units("explorer", "ship")
        if unit.id not in orders and (unit.kind == "ship" or not survey.is_afloat(unit))
    ]
    for unit in free:
        if unit.id not in sent or unit.orders.mission != "wait":
            orders[unit.id] = UnitOrders("explore")
    return [unit.id for unit in free]
