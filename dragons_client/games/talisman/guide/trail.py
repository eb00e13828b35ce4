"""Where the coach would send a dragon, from what the player knows."""

from shared.games.talisman.pieces import Dragon
from shared.games.talisman.plan import Plan
from shared.games.talisman.view import KnownCity, View
from shared.grid.geometry import Area, Mask, disc, distance
from shared.grid.prospects import best_spot
from shared.grid.terrain import Terrain


def nearest_free_city(view: View, origin: Area) -> KnownCity | None:
    free = (city for city in view.known_cities if city.seat is None)
    return min(free, key=lambda city: distance(city.area, origin), default=None)


def conqueror(view: View, plan: Plan) -> Dragon | None:
    """A dragon that is on its way to a free city."""
    free = {city.area for city in view.known_cities if city.seat is None}
    bound = {key for key, each in plan.dragons.items() if each.mission == "conquer" and each.goal in free}
    return next((dragon for dragon in view.dragons if dragon.id in bound), None)


def loose_parts(view: View) -> list[int]:
    """Those that can be found now, the ones with a lead first."""
    loose = [index for index, part in enumerate(view.parts) if part.state in ("hidden", "dropped")]
    return sorted(loose, key=lambda index: not view.parts[index].narrowed)


def searcher(view: View, plan: Plan) -> Dragon | None:
    """A dragon whose own clues can still lead it to a part."""
    chart, loose = view.chart, loose_parts(view)
    for dragon in view.dragons:
        orders = plan.dragons[dragon.id]
        if orders.mission == "search":
            reach = disc(orders.goal, view.rules.talisman.roam, chart.width, chart.height)
            if any((chart.lead_mask(part) & reach).any() for part in loose):
                return dragon
    return None


def place_to_search(view: View, part: int, origin: Area) -> Area | None:
    """Clear of the castles, where a click would mean the city; a searcher flies the last step itself."""
    chart, leads = view.chart, view.chart.lead_mask(part)
    clear: Mask = chart.terrain_grid() != Terrain.WATER.value
    for area in (*(city.area for city in view.cities), *(city.area for city in view.known_cities)):
        clear &= ~disc(area, 1, chart.width, chart.height)
    if spot := best_spot(leads & clear, origin, 1):
        return spot
    lead = best_spot(leads, origin, 1)
    return lead and best_spot(
        clear & disc(lead, view.rules.talisman.roam, chart.width, chart.height), lead, 0
    )
