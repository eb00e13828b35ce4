"""Each game's table, by the game's name. A game's screens are imported only when it is played."""

from collections.abc import Callable

from dragons_client.games.interface import GameTable, Lesson
from shared.resources import resource


def _talisman() -> GameTable:
    from dragons_client.games.talisman.table import TalismanTable

    return TalismanTable()


TABLES: dict[str, Callable[[], GameTable]] = {"talisman": _talisman}

LESSON = Lesson(
    "talisman",
    resource("rules", "talisman-lesson.toml"),
    bots=("idle",),
    options={"turn_seconds": 0, "width": 18, "height": 12, "month_limit": 0, "safe_months": 120},
)
"""What Learn to play starts."""
