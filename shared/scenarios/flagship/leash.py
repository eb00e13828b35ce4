"""How far a flagship may go. Its anchors are its owner's home, or every city that its owner knows of."""

from collections.abc import Iterator, Sequence

import numpy as np

from shared.grid.geometry import Area, Mask, distance, mark_disc
from shared.scenarios.flagship.sight import Leash


def anchors_of(leash: Leash, home: Area, cities: Sequence[Area]) -> list[Area]:
    return [home, *cities] if leash.kind == "city" else [home]


def is_within(leash: Leash, anchors: Sequence[Area], area: Area) -> bool:
    return leash.kind == "none" or any(distance(anchor, area) <= leash.range for anchor in anchors)


def reach(leash: Leash, anchors: Sequence[Area], width: int, height: int) -> Mask:
    """The areas within the leash, indexed ``[y, x]``."""
    mask = np.full((height, width), leash.kind == "none")
    for anchor in anchors:
        mark_disc(mask, anchor, leash.range)
    return mask


def way_back(anchors: Sequence[Area], area: Area) -> Iterator[Area]:
    """The straight line from an area to the nearest anchor, which comes last."""
    x, y = area
    across, down = min(((ax - x, ay - y) for ax, ay in anchors), key=lambda d: (d[0] ** 2 + d[1] ** 2, d))
    steps = max(abs(across), abs(down))
    for step in range(1, steps + 1):
        yield x + (2 * across * step + steps) // (2 * steps), y + (2 * down * step + steps) // (2 * steps)
