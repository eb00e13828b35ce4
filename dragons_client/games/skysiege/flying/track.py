"""A thing's course from its last known place. A new course takes over from the old without a jump."""

from dataclasses import dataclass
from math import exp

from shared.games.skysiege.clock import TICK

BLEND_TICKS = 3.5
"""A gap between two courses shrinks to about a third in this long."""
LONGEST_BLEND = 250
"""What is further from where it was drawn has not flown there, and is not shown to."""


@dataclass(slots=True)
class Track:
    tick: float
    place: complex
    velocity: complex
    bend: complex = 0
    """Its acceleration."""
    gap: complex = 0
    gap_at: float = 0

    def foreseen(self, tick: float) -> complex:
        seconds = (tick - self.tick) * TICK
        return self.place + (self.velocity + self.bend * (seconds + TICK) / 2) * seconds

    def gap_left(self, tick: float) -> complex:
        return self.gap * exp(min(0, self.gap_at - tick) / BLEND_TICKS) if self.gap else 0

    def drawn(self, tick: float) -> complex:
        return self.foreseen(tick) + self.gap_left(tick)

    def set_out_from(self, place: complex, tick: float) -> None:
        gap = place - self.foreseen(tick)
        self.gap, self.gap_at = gap if abs(gap) <= LONGEST_BLEND else 0, tick
