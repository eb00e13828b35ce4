"""Ships fetch units from one shore and land them on another."""

from dragons_server.bots.newworld.orders import Orders
from dragons_server.bots.newworld.survey import Survey
from shared.games.newworld.plan import Transfer
from shared.games.newworld.units.moves import itinerary
from shared.games.newworld.units.unit import Unit, UnitOrders, held_by
from shared.grid.geometry import Area, distance


def sail(survey: Survey, ship: Unit, goal: Area, orders: Orders) -> None:
    """Passengers get their orders only in the last turn of the voyage, or they would leave at any island."""
    orders[ship.id] = UnitOrders("go", survey.landings(ship)[goal].origin)
    if any(leg.turn > survey.view.turn for leg in itinerary(survey.view, ship, orders[ship.id])):
        return
    for unit in held_by(survey.view.units, ship.id):
        if unit.kind == "explorer":
            orders[unit.id] = UnitOrders("explore")
        elif unit.holder == ship.id:
            orders[unit.id] = UnitOrders("found" if unit.kind == "settler" else "go", goal)


def set_down(survey: Survey, ship: Unit, orders: Orders) -> None:
    """At the nearest of its own colonies."""
    landings = survey.landings(ship)
    if homes := [colony.area for colony in survey.view.colonies if colony.area in landings]:
        sail(survey, ship, min(homes, key=lambda area: landings[area].steps), orders)


def fetch(survey: Survey, ship: Unit, unit: Unit, orders: Orders, transfers: list[Transfer]) -> bool:
    """Ship and unit make for one beach. Returns whether the unit boards now."""
    if distance(ship.area, unit.area) <= 1:
        transfers.append(Transfer(unit.id, ship.id))
        orders[unit.id] = orders[ship.id] = UnitOrders()
        return True
    if way := survey.landings(ship).get(unit.area):
        land = survey.region(unit.area)
        if beaches := [area for area in survey.view.chart.around(way.origin, 1) if area in land]:
            orders[ship.id] = UnitOrders("go", way.origin)
            orders[unit.id] = UnitOrders("go", min(beaches, key=lambda area: distance(area, unit.area)))
    return False
