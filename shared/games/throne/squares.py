"""The board's geometry. A square is an index, ``y * width + x``, and a diagonal step is one step."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Annotated

from msgspec import Meta

from shared.games.throne.terrain import Terrain

LONGEST_SIDE = 32
UNREACHABLE = LONGEST_SIDE * LONGEST_SIDE

Side = Annotated[int, Meta(ge=1, le=LONGEST_SIDE)]


@lru_cache(maxsize=16)
def neighbours(width: int, height: int) -> tuple[tuple[int, ...], ...]:
    """For each square, those that touch it."""
    return tuple(
        tuple(
            (y + down) * width + x + across
            for down in (-1, 0, 1)
            for across in (-1, 0, 1)
            if (across or down) and 0 <= x + across < width and 0 <= y + down < height
        )
        for y in range(height)
        for x in range(width)
    )


def steps_between(width: int, one: int, other: int) -> int:
    """With nothing in the way."""
    return max(abs(one % width - other % width), abs(one // width - other // width))


def steps_from(origins: Iterable[int], terrain: Sequence[Terrain], width: int) -> list[int]:
    """For each square, the steps from the nearest origin, round the crags; or UNREACHABLE."""
    around, steps = neighbours(width, len(terrain) // width), [UNREACHABLE] * len(terrain)
    reached, crag = list(origins), Terrain.CRAG
    for square in reached:
        steps[square] = 0
    for square in reached:
        for beside in around[square]:
            if steps[beside] == UNREACHABLE and terrain[beside] is not crag:
                steps[beside] = steps[square] + 1
                reached.append(beside)
    return steps
