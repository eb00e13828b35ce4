"""How a finished game's stored turns are named: as its own turns, or in a live game by the clock."""

from bisect import bisect_left
from collections.abc import Callable, Sequence

from dragons_client.games.game_time import clock_reading
from shared.protocol.messages import Figures


class Calendar:
    is_live = False

    def __init__(self, title: Callable[[int], str]) -> None:
        self.title = title

    def place(self, turn: float) -> float:
        """Along a chart's axis."""
        return turn - 1

    def learn(self, figures: Sequence[Sequence[Figures]]) -> None:
        """By turn from the first, as far as they have come, and then by seat."""


class LiveCalendar(Calendar):
    """A place is in seconds. Turns whose figures have yet to come are taken to be evenly spaced."""

    is_live = True

    def __init__(self, turns: int, last_tick: int, tick_seconds: float) -> None:
        super().__init__(lambda turn: clock_reading(self.place(turn)))
        self._tick_seconds = tick_seconds
        self._ends = {1: 1, turns: last_tick}
        self.learn([])

    def place(self, turn: float) -> float:
        after = min(bisect_left(self._ticks, (turn,)), len(self._ticks) - 1)
        (early, first), (late, last) = self._ticks[max(0, after - 1)], self._ticks[after]
        tick = first + (last - first) * (turn - early) / max(1, late - early)
        return (tick - 1) * self._tick_seconds

    def learn(self, figures: Sequence[Sequence[Figures]]) -> None:
        known = {turn: seats[0]["tick"] for turn, seats in enumerate(figures, 1) if "tick" in seats[0]}
        self._ticks = sorted((self._ends | known).items())
