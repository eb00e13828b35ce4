"""A seat's flagship, its leash and its hunters, from the view alone."""

from msgspec.structs import replace

from shared.games.newworld.rules import allowance
from shared.games.newworld.units.unit import Unit, UnitOrders
from shared.games.newworld.view import SeenUnit, View
from shared.grid.geometry import Area, Mask, distance
from shared.scenarios.flagship.leash import is_within, reach


def own_flagship(view: View) -> Unit | None:
    sight = view.scenarios.flagship
    return next((unit for unit in view.units if unit.id == sight.own), None) if sight else None


def flagship_name(view: View, unit: int) -> str | None:
    """For the seat's own, and those that Disclosure names."""
    sight = view.scenarios.flagship
    return next((each.name for each in sight.named if each.id == unit), None) if sight else None


def leash_mask(view: View) -> Mask | None:
    """Where the seat's flagship may end the turn, indexed ``[y, x]``. None if nothing holds it."""
    sight = view.scenarios.flagship
    if sight is None or sight.own is None or sight.leash.kind == "none":
        return None
    return reach(sight.leash, view.moorings, view.chart.width, view.chart.height)


def is_past_leash(view: View, unit: int, area: Area) -> bool:
    sight = view.scenarios.flagship
    return sight is not None and sight.own == unit and not is_within(sight.leash, view.moorings, area)


def breaks_leash(view: View, unit: int, orders: UnitOrders) -> bool:
    """Whether these orders send the flagship to a goal or waypoint past its leash, or off to explore."""
    sight = view.scenarios.flagship
    if sight is None or sight.own != unit or sight.leash.kind == "none" or orders.mission == "wait":
        return False
    stops = (*orders.waypoints, *([orders.goal] if orders.goal else []))
    return orders.mission == "explore" or any(is_past_leash(view, unit, stop) for stop in stops)


def threats(view: View) -> list[SeenUnit]:
    """The enemy ships in sight that could come up with the flagship in this turn."""
    if (flagship := own_flagship(view)) is None:
        return []
    return [
        ship
        for ship in view.seen_units
        if ship.kind == "ship"
        and view.is_at_war(ship.seat)
        and (distance(ship.area, flagship.area) - 1) * view.rules.terrain.ocean
        <= allowance(view.rules, view.terms, replace(flagship, level=ship.level))
    ]
