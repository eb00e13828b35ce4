"""Copying the true land onto a chart."""

from functools import cache
from math import isqrt

from dragons_server.games.newworld.land.land import Land
from shared.games.newworld.land.chart import Chart
from shared.grid.geometry import Area


def reveal(chart: Chart, land: Land, centre: Area, radius: int) -> None:
    drawn = None
    x, y = centre
    for down, reach in _rows(radius):
        if 0 <= y + down < land.height:
            row = (y + down) * land.width
            span = slice(row + max(0, x - reach), row + min(land.width, x + reach + 1))
            if chart.terrain[span] != land.terrain[span]:
                drawn = drawn or bytearray(chart.terrain)
                drawn[span] = land.terrain[span]
    if drawn:
        chart.terrain = bytes(drawn)


@cache
def _rows(radius: int) -> list[tuple[int, int]]:
    """How far a disc reaches to each side, row by row."""
    return [(down, isqrt(radius * radius + radius - down * down)) for down in range(-radius, radius + 1)]
