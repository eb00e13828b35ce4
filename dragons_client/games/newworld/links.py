"""Where a click on a line of the log, or on a warning, leads."""

from dataclasses import dataclass

from shared.games.newworld.battle.events import BattleFought
from shared.grid.geometry import Area


@dataclass(frozen=True)
class ToColony:
    """The screen of the colony whose land has ``area``, or the map if that is not the player's."""

    area: Area


@dataclass(frozen=True)
class ToUnit:
    """The map with the unit chosen, or at ``area`` if the unit is gone."""

    unit: int
    area: Area


@dataclass(frozen=True)
class ToLandmark:
    """The map, and the question of its name if that is still the player's to give."""

    area: Area


@dataclass(frozen=True)
class ToTrade:
    """A page of the trade screen, for the colony whose land has ``area``."""

    area: Area
    page: str = "direct"


Link = Area | ToColony | ToTrade | ToUnit | ToLandmark | BattleFought | str
"""Text is the key of a tab."""


def place_of(link: Link | None) -> Area | None:
    if link is None or isinstance(link, str):
        return None
    return link if isinstance(link, tuple) else link.area
