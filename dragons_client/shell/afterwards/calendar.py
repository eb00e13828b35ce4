"""How a finished game's stored turns are named: as its own turns, or in a live game by the clock."""

from collections.abc import Callable
from dataclasses import dataclass

from dragons_client.games.interface import clock_reading


@dataclass(frozen=True)
class Calendar:
    title: Callable[[int], str]
    seconds_apart: float | None = None
    """The game time from one stored turn to the next. None in a turn game."""


def live_calendar(stored: int, seconds: float) -> Calendar:
    """For a game that ran for ``seconds``, of which ``stored`` evenly spaced moments are kept."""
    apart = seconds / max(1, stored - 1)
    return Calendar(lambda turn: clock_reading(round((turn - 1) * apart, 3)), apart)
