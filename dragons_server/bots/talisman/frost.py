"""What Long Winter means to a bot. With no winter, nothing ever freezes."""

from shared.games.talisman.view import View
from shared.grid.geometry import Area, areas_around, distance
from shared.grid.terrain import Terrain
from shared.scenarios.stack import winter_sight

_FORESIGHT = 12
_LEAST_WORTH = 15
_LAST_MONTHS = 10


def is_cold(view: View, area: Area, ahead: int = 0) -> bool:
    """Whether frost will harm what the seat has there, that many months from now."""
    winter = winter_sight(view)
    return winter is not None and winter.bites_from(area, view.home) <= view.month + ahead


def has_frozen(view: View) -> bool:
    """Whether the frost has come, so that the map's edges are no longer worth a look."""
    winter = winter_sight(view)
    return winter is not None and winter.depth > 0


def is_ending(view: View) -> bool:
    """Whether the end is so near that only the score matters."""
    return winter_sight(view) is not None and view.terms.month_limit - view.month < _LAST_MONTHS


def warm_worth(view: View, area: Area) -> int:
    """The percent of a city's worth that the coming frost leaves. In the score, all cities count alike."""
    winter = winter_sight(view)
    if winter is None or is_ending(view):
        return 100
    warm_months = winter.bites_from(area, view.home) - view.month
    return max(_LEAST_WORTH, min(100, 100 * warm_months // _FORESIGHT))


def refuge(view: View, area: Area) -> Area:
    """The nearest known land that stays warm long enough for a rest, or else home."""
    chart = view.chart
    for near in areas_around(area, distance(area, view.home) // 2, chart.width, chart.height):
        if chart.terrain_at(near) not in (Terrain.WATER, Terrain.UNKNOWN) and not is_cold(view, near, 5):
            return near
    return view.home
