"""The road from a game's older stored turns to today's: one function a step, over plain data."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from dragons_server.scenarios.upgrades import upgrade_states


@dataclass
class SavedTurn:
    """One turn or frame, as decoded with no types. What is damaged is left out."""

    world: dict[str, Any]
    events: dict[int, list[Any]]
    """By seat, with -1 for the spectators."""
    plans: dict[int, dict[str, Any]]
    memories: dict[int, Any]
    """The bots'."""


Upgrade = Callable[[SavedTurn], None]
"""Changes a turn in place, from one ``state_version`` to the next. A released step never changes."""


def upgrade_turn(saved: SavedTurn, steps: Mapping[int, Upgrade], version: int, target: int) -> None:
    """The game's steps, and then those of the scenarios that its world keeps under ``scenarios``."""
    for each in range(version, target):
        steps[each](saved)
    upgrade_states(saved.world.get("scenarios", {}), list(saved.events.values()))
