"""Where the sites are, which depends on the tick alone.

A place or a velocity is a complex number, with the sun at 0 and y downwards, so angles run clockwise.
"""

from cmath import rect
from functools import lru_cache
from math import radians, tau

from shared.games.skysiege.clock import TICK
from shared.games.skysiege.sky_map import SkyMap


@lru_cache(maxsize=128)
def places(sky: SkyMap, tick: float) -> tuple[complex, ...]:
    """Of every site. A client may ask for a time between two ticks."""
    found: dict[str, complex] = {}
    for site in sky.sites:
        turns = tick * TICK / site.period if site.period else 0
        found[site.name] = found.get(site.around, 0) + rect(site.orbit, radians(site.angle) + tau * turns)
    return tuple(found.values())


def drift(sky: SkyMap, tick: float, site: int) -> complex:
    """A site's velocity, a second."""
    return (places(sky, tick + 1)[site] - places(sky, tick)[site]) / TICK
