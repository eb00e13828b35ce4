"""How a bot keeps its own flagship alive and on its leash."""

from dragons_server.bots.talisman.forces import might, own_force, rival_force, wall_force
from dragons_server.bots.talisman.frost import is_cold
from dragons_server.bots.talisman.muster import Muster
from shared.games.talisman.flight import flight_path, itinerary
from shared.games.talisman.formulas.dragons import full_health_of
from shared.games.talisman.pieces import Dragon
from shared.games.talisman.scenarios.flagship import leash_mask, own_flagship, rivals_in_reach
from shared.games.talisman.view import KnownCity, View
from shared.grid.geometry import Area, areas_around, distance
from shared.grid.terrain import Terrain

_OUTING = 4
"""The furthest from home that a flagship goes."""
_MONTHS_TO_RETURN = 3
_OUTING_MARGIN = 150
_OUTING_COURAGE = 40


def shelter_flagship(muster: Muster) -> None:
    """It earns its keep while homes are safe, and after that stays at home among its guards."""
    view = muster.view
    if (flagship := own_flagship(view)) is None:
        return
    unhurt = 4 * flagship.health >= 3 * full_health_of(view.rules, flagship)
    peace = view.month + _MONTHS_TO_RETURN <= view.terms.safe_months
    carefree = peace and unhurt and not flagship.parts and len(rivals_in_reach(view)) < 2
    if carefree and (city := _easy_prey(muster, flagship)):
        muster.send(flagship, "conquer", city.area, courage=_OUTING_COURAGE)
        return
    # Away from home it eats less.
    hides = carefree or flagship.hunger or (muster.temper.masterful and _is_outmatched(muster))
    goal = _hideout(view) if hides else view.home
    if not _is_on_leash(view, _month_end(view, flagship, goal)) and _is_land(view, flagship.area):
        goal = flagship.area
    muster.send(flagship, "guard", goal, stealth=100 * (goal == flagship.area != view.home), courage=0)


def _is_outmatched(muster: Muster) -> bool:
    view, rules = muster.view, muster.view.rules
    guards = [own_force(rules, d, 100) for d in view.dragons if distance(d.area, view.home) <= 1]
    return might(rules, (rival_force(rules, foe) for foe in rivals_in_reach(view))) > might(rules, guards)


def _hideout(view: View) -> Area:
    """Beside the home, as far as can be from the rivals in sight, and then in the best cover."""
    chart, rivals = view.chart, rivals_in_reach(view)
    beside = [
        area for area in areas_around(view.home, 1, chart.width, chart.height)[1:] if _is_land(view, area)
    ]
    return max(
        beside,
        key=lambda area: (
            min((distance(rival.area, area) for rival in rivals), default=0),
            view.rules.terrain.of(chart.terrain_at(area)).cover,
        ),
        default=view.home,
    )


def _easy_prey(muster: Muster, flagship: Dragon) -> KnownCity | None:
    view, rules = muster.view, muster.view.rules
    strength = might(rules, [own_force(rules, flagship, _OUTING_COURAGE)])
    cities = [
        city
        for city in view.known_cities
        if city.seat is None and distance(city.area, view.home) <= _OUTING and not is_cold(view, city.area)
        if 100 * strength >= _OUTING_MARGIN * might(rules, (), wall_force(rules, city))
        if not any(distance(foe.area, city.area) <= 3 for foe in muster.foes)
        if _is_on_leash(view, *flight_path(rules, view.chart, flagship.area, city.area))
        if _is_on_leash(view, *flight_path(rules, view.chart, city.area, view.home))
    ]
    return min(cities, key=lambda city: distance(city.area, flagship.area), default=None)


def _month_end(view: View, dragon: Dragon, goal: Area) -> Area:
    flown = [leg.area for leg in itinerary(view, dragon, goal, 0) if leg.month == view.month]
    return flown[-1] if flown else dragon.area


def _is_on_leash(view: View, *areas: Area) -> bool:
    mask = leash_mask(view)
    return mask is None or all(mask[y, x] for x, y in areas)


def _is_land(view: View, area: Area) -> bool:
    return view.chart.terrain_at(area) != Terrain.WATER
