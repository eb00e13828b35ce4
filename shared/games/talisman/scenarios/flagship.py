"""A seat's flagship, its leash and the rivals in reach of it, from the view alone."""

from shared.games.talisman.flight import stops
from shared.games.talisman.pieces import Dragon
from shared.games.talisman.plan import DragonOrders
from shared.games.talisman.view import KnownDragon, View
from shared.grid.geometry import Area, Mask, distance
from shared.scenarios.flagship.leash import anchors_of, is_within, reach
from shared.scenarios.flagship.sight import Leash
from shared.scenarios.stack import flagship_sight


def own_flagship(view: View) -> Dragon | None:
    sight = flagship_sight(view)
    return view.dragon(sight.own) if sight and sight.own is not None else None


def _leash(view: View) -> tuple[Leash, list[Area]] | None:
    sight = flagship_sight(view)
    if sight is None or sight.own is None or sight.leash.kind == "none":
        return None
    cities = [city.area for cities in (view.cities, view.known_cities) for city in cities]
    return sight.leash, anchors_of(sight.leash, view.home, cities)


def leash_mask(view: View) -> Mask | None:
    """Where the seat's flagship may end the month, indexed ``[y, x]``. None if nothing holds it."""
    held = _leash(view)
    return reach(*held, view.chart.width, view.chart.height) if held else None


def breaks_leash(view: View, dragon_id: int, orders: DragonOrders) -> bool:
    """Whether these orders send the flagship to a goal or waypoint past its leash."""
    held, flagship = _leash(view), own_flagship(view)
    if held is None or flagship is None or flagship.id != dragon_id:
        return False
    return not all(is_within(*held, stop) for stop in stops(orders, view.home))


def rivals_in_reach(view: View, haste: int = 0) -> list[KnownDragon]:
    """Hostile dragons, seen this month or last, that could reach the flagship in a month over plains.

    They are taken to fly ``haste`` percent faster than their breed: a view does not show a rival's charms.
    """
    flagship, rules = own_flagship(view), view.rules
    if flagship is None or (view.homes_are_safe and flagship.area == view.home):
        return []
    return [
        rival
        for rival in view.known_dragons
        if view.is_hostile(rival.seat)
        and rival.seen >= view.month - 1
        and (distance(rival.area, flagship.area) - 1) * rules.terrain.plains.flight
        < rules.breeds[rival.breed].speed * (100 + haste) // 100
    ]
