"""Flagship's reports."""

from shared.games.event import Tagged
from shared.grid.geometry import Area
from shared.scenarios.flagship.sight import Fall


class FlagshipNamed(Tagged, frozen=True):
    """To its owner, as the game begins."""

    id: int
    name: str
    area: Area


class FlagshipLeashed(Tagged, frozen=True):
    """To its owner: it was pulled back to ``area``, and its goal is cleared."""

    name: str
    area: Area


class FlagshipFell(Tagged, frozen=True):
    """To everyone."""

    fall: Fall


class SpoilsGained(Tagged, frozen=True):
    """To the victor: how many of each kind came from ``seat``. The game names the kinds."""

    seat: int
    gains: dict[str, int]


class RanksTold(Tagged, frozen=True):
    """To everyone, every turn."""

    ranks: tuple[int, ...]
    changed: bool


FlagshipEvent = FlagshipNamed | FlagshipLeashed | FlagshipFell | SpoilsGained | RanksTold
