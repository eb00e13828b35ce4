"""The parts of an effect. Each paints itself from the share of its life that has passed."""

from cmath import rect
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from math import tau

from dragons_client.games.skysiege.figures.marks import BLAST_FRAMES, Mark
from dragons_client.games.skysiege.figures.stamps import Cell, Stamper, kept, roughly

_GOLDEN_ANGLE = 2.39996
_POINTED = (Mark.STREAK, Mark.CHIP)
_KEPT_UP_TO = 190
"""Larger blasts are scaled as they are painted."""


@dataclass(frozen=True, slots=True)
class Flash:
    ticks: int
    colour: str
    size: float
    mark: Mark = Mark.GLOW

    def paint(self, stamper: Stamper, place: complex, age: float, turn: float) -> None:
        stamper.stamp(self.mark.cell(self.colour), place, self.size, 1 - age * age)


@dataclass(frozen=True, slots=True)
class Ring:
    ticks: int
    colour: str
    first: float
    last: float
    """Its diameters."""

    def paint(self, stamper: Stamper, place: complex, age: float, turn: float) -> None:
        size = self.last + (self.first - self.last) * (1 - age) ** 3
        stamper.swell(Mark.RING.cell(self.colour), place, size, 1 - age)


@dataclass(frozen=True, slots=True)
class Blast:
    ticks: int
    size: float

    def paint(self, stamper: Stamper, place: complex, age: float, turn: float) -> None:
        paint = stamper.stamp if self.size <= _KEPT_UP_TO else stamper.swell
        paint(Cell("blast", int(age * BLAST_FRAMES)), place, self.size, 1 - age / 2)

    def warm(self, scale: float) -> Iterator[object]:
        cells = [Cell("blast", number) for number in range(BLAST_FRAMES) if self.size <= _KEPT_UP_TO]
        for half in (cells[::2], cells[1::2]):
            yield [kept(cell, self.size * scale) for cell in half]


@dataclass(frozen=True, slots=True)
class Spray:
    ticks: int
    cell: Cell
    count: int
    size: float
    reach: float
    fall: float = 0
    inward: bool = False

    def paint(self, stamper: Stamper, place: complex, age: float, turn: float) -> None:
        flown = self.reach * (1 - age**2 if self.inward else 1 - (1 - age) ** 2.5)
        place += 1j * self.fall * age * age
        motes, opacity = _motes(self.count, turn, self.inward), min(1, 2 - 2 * age)
        if self.cell.number in _POINTED:
            for way, heading in motes:
                stamper.stamp(self.cell, place + way * flown, self.size, opacity, heading)
        else:
            stamper.strew(self.cell, [place + way * flown for way, _ in motes], self.size, opacity)


@lru_cache(maxsize=64)
def _motes(count: int, turn: float, inward: bool) -> list[tuple[complex, float]]:
    """Where each ends, for a reach of 1, and its heading."""
    angles = [turn + count + mote * _GOLDEN_ANGLE for mote in range(count)]
    return [
        (rect(1 - mote * 0.37 % 0.6, angle), roughly(angle + inward * tau / 2))
        for mote, angle in enumerate(angles)
    ]


@dataclass(frozen=True, slots=True)
class Fall:
    """A dead dragon spins away into the depths."""

    ticks: int
    cell: Cell
    size: float
    heading: float

    def paint(self, stamper: Stamper, place: complex, age: float, turn: float) -> None:
        heading = self.heading + 5 * age
        stamper.turn(self.cell, place + 110j * age * age, self.size, 1 - age**2, heading, 1 - 0.75 * age)


Part = Flash | Ring | Blast | Spray | Fall
