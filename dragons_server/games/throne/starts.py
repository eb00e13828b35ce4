"""Where players start, and which squares must match so that no start is better than another.

Two or four players get a board that is the same from every start. Any other number stand in a ring, each
equally far from its two neighbours, with the same land close by.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import product
from math import cos, sin, tau

from shared.dice import Dice
from shared.games.throne.squares import steps_between

_INSET = 2


@dataclass(frozen=True)
class Layout:
    width: int
    height: int
    starts: Sequence[int]
    """In order round the board."""
    twins: dict[int, tuple[int, ...]]
    """For a square that must match others: all of them, itself included."""

    @property
    def symmetric(self) -> bool:
        return len(self.twins) == self.width * self.height

    def twins_of(self, square: int) -> tuple[int, ...]:
        return self.twins.get(square, (square,))


def lay_out(width: int, height: int, seats: int, dice: Dice) -> Layout:
    if seats == 1:
        return Layout(width, height, [height // 2 * width + width // 2], {})
    if seats in (2, 4):
        twins = {square: _images(width, height, seats, square) for square in range(width * height)}
        corner = _INSET * width + dice.pick((_INSET, width - 1 - _INSET))
        return Layout(width, height, twins[corner], twins)
    starts = _ring(width, height, seats, dice.below(4))
    return Layout(width, height, starts, _surroundings(width, height, starts))


def _images(width: int, height: int, seats: int, square: int) -> tuple[int, ...]:
    y, x = divmod(square, width)
    far_x, far_y = width - 1 - x, height - 1 - y
    # Mirrored, because quarter turns draw swastikas.
    corners = [(x, y), (far_x, y), (far_x, far_y), (x, far_y)]
    images = corners[::2] if seats == 2 else corners
    return tuple(dict.fromkeys(down * width + across for across, down in images))


@cache
def _ring(width: int, height: int, seats: int, quarter: int) -> tuple[int, ...]:
    """As near to a circle as squares allow."""
    side = min(width, height)
    inset = 1 if side < 12 or (seats > 5 and side < 20) else _INSET
    radius = 50 * (side - 1 - 2 * inset)
    inside = [y * width + x for y in range(inset, height - inset) for x in range(inset, width - inset)]
    choices = []
    for seat in range(seats):
        angle = tau * (seat / seats + quarter / 4 + (1 / 16 if seats == 8 else 0))
        x, y = 50 * (width - 1) + round(radius * sin(angle)), 50 * (height - 1) + round(radius * cos(angle))
        misses = [
            ((100 * (each % width) - x) ** 2 + (100 * (each // width) - y) ** 2, each) for each in inside
        ]
        choices.append([square for _, square in sorted(misses)])
    for tried in range(1, len(inside)):
        if ring := _closed(width, [squares[:tried] for squares in choices], ()):
            return ring
    raise AssertionError(f"no ring of {seats} fits {width}x{height}")


def _closed(width: int, choices: Sequence[Sequence[int]], ring: tuple[int, ...]) -> tuple[int, ...]:
    """``ring`` completed so that neighbours are all equally far apart, and all others farther; or nothing."""
    if len(ring) == len(choices):
        return ring
    beside = (len(ring) - 1, 0) if len(ring) == len(choices) - 1 else (len(ring) - 1,)
    for square in choices[len(ring)]:
        gaps = [steps_between(width, square, other) for other in ring]
        side = steps_between(width, *(*ring, square)[:2]) if ring else 0
        fits = all(gap == side > 3 if index in beside else gap > side for index, gap in enumerate(gaps))
        if fits and (closed := _closed(width, choices, (*ring, square))):
            return closed
    return ()


def _surroundings(width: int, height: int, starts: Sequence[int]) -> dict[int, tuple[int, ...]]:
    """The squares near each start match, each patch turned to face the middle."""
    places = [(start % width, start // width) for start in starts]
    margin = min(min(x, y, width - 1 - x, height - 1 - y) for x, y in places)
    reach = min(2, margin, (steps_between(width, starts[0], starts[1]) - 1) // 2)
    twins: dict[int, tuple[int, ...]] = {}
    for ahead, aside in product(range(-reach, reach + 1), repeat=2):
        group = []
        for x, y in places:
            east, south = width - 1 - 2 * x, height - 1 - 2 * y
            across, down = (ahead, aside) if abs(east) >= abs(south) else (aside, ahead)
            group.append(
                (y + (down if south >= 0 else -down)) * width + x + (across if east >= 0 else -across)
            )
        twins |= dict.fromkeys(group, tuple(group))
    return twins
