"""Whether sites keep clear of each other, the sun and the edge, for all time.

A site's place is a sum of arms that turn evenly, and so is the way from one site to another. Most gaps are
settled by the arms' lengths alone. Any other is followed through a whole common period, in strides too short
for it to close in. So no meeting is missed, however brief.
"""

from cmath import rect
from collections.abc import Callable
from math import lcm, radians, tau

from shared.games.skysiege.sky_map import SkyMap

Arms = dict[int, complex]
"""By period, where each points as the game begins. That of period 0 stands still."""

_ROUNDING = 1e-6
_TOUCHING = 0.01
_MOST_STRIDES = 50_000


class Unsettled(Exception):
    """The arms are long enough to close a gap, and their common period is too long to follow."""


def arms_of(sky: SkyMap, site: int) -> Arms:
    own, parent = sky.sites[site], sky.parent(site)
    arms = {} if parent is None else arms_of(sky, parent)
    return arms | {own.period: arms.get(own.period, 0) + rect(own.orbit, radians(own.angle))}


def first_within(one: Arms, other: Arms, distance: float) -> float | None:
    """The second at which two places first come this near, if they ever do. The sun has no arms."""
    arms = {period: one.get(period, 0) - other.get(period, 0) for period in one | other}
    lengths = [abs(arm) for arm in arms.values()]
    if 2 * max(lengths) - sum(lengths) >= distance - _ROUNDING:
        return None
    # Turning the whole sky changes no distance, so only the arms' turning against the longest counts.
    frame = _spin(max(arms, key=lambda period: abs(arms[period])))
    return _first_closed(arms, frame, lambda way: abs(way) - distance)


def first_beyond(arms: Arms, reach: float) -> float | None:
    """The second at which a place first leaves a square round the sun, if it ever does."""

    def gap(place: complex) -> float:
        return reach - max(abs(place.real), abs(place.imag))

    if gap(arms.get(0, 0)) - sum(abs(arm) for period, arm in arms.items() if period) >= -_ROUNDING:
        return None
    return _first_closed(arms, 0, gap)


def _spin(period: int) -> float:
    return tau / period if period else 0


def _first_closed(arms: Arms, frame: float, gap: Callable[[complex], float]) -> float | None:
    """``gap`` must change no faster than the place that it is given moves."""
    turning = [(arm, _spin(period) - frame) for period, arm in arms.items()]
    fastest = sum(abs(arm * spin) for arm, spin in turning)
    whole = lcm(*(period for period, arm in arms.items() if period and abs(arm) > _ROUNDING))
    second = 0.0
    for _ in range(_MOST_STRIDES):
        left = gap(sum(arm * rect(1, spin * second) for arm, spin in turning))
        if left < _TOUCHING:
            return second
        if left > fastest * (whole - second):
            return None
        second += left / fastest
    raise Unsettled
