"""A seat's view, as the painted map wants it."""

import numpy as np

from dragons_client.mapview.knowledge import Knowledge
from shared.games.talisman.pieces import City
from shared.games.talisman.view import KnownCity, View


def all_cities(view: View) -> list[City | KnownCity]:
    return [*view.cities, *view.known_cities]


def knowledge_of(view: View) -> Knowledge:
    seen = view.chart.seen_grid() >= view.month
    settled = np.zeros_like(seen)
    for city in all_cities(view):
        settled[city.area[1], city.area[0]] = True
    return Knowledge(view.chart.terrain_grid(), seen, settled)
