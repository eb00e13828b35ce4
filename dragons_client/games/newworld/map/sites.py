"""What a colony could make of a site, by the code that will run it."""

from collections.abc import Iterable

from shared.games.newworld.colonies.colony import Building, BuildingKind, Colony
from shared.games.newworld.colonies.outlook import known_country
from shared.games.newworld.colonies.stores import Commodity, Stores
from shared.games.newworld.colonies.yields import sites_for
from shared.games.newworld.view import View
from shared.grid.geometry import Area, distance

GATHERERS: dict[BuildingKind, Commodity] = {"farm": "crops", "mill": "wood", "metal_mine": "metals"}

_MOST_WEIGHED, _STARS, _APART = 30, 3, 2


def _newly_founded(area: Area) -> Colony:
    return Colony(0, 0, "", area, (Building("centre", area),), 0, 0, Stores())


def best_yields(view: View, area: Area) -> dict[BuildingKind, int]:
    """Of the first building of each kind that gathers."""
    country, colony = known_country(view), _newly_founded(area)
    return {
        kind: max((made[commodity] for made in sites_for(country, colony, kind).values()), default=0)
        for kind, commodity in GATHERERS.items()
    }


def has_port(view: View, area: Area) -> bool:
    return bool(sites_for(known_country(view), _newly_founded(area), "dock"))


def richest(view: View, sites: Iterable[Area]) -> list[Area]:
    """A few of the first sites given, and no two side by side. Only every other square is weighed."""
    weighed = [area for area in sites if sum(area) % 2 == 0][:_MOST_WEIGHED]
    starred: list[Area] = []
    for area in sorted(weighed, key=lambda area: -sum(best_yields(view, area).values())):
        if all(distance(area, other) > _APART for other in starred):
            starred.append(area)
    return starred[:_STARS]
