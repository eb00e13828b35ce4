"""Each game's table, by the game's name. A game's screens are imported only when it is played."""

from collections.abc import Callable
from importlib import import_module

from dragons_client.games.interface import Lesson, LiveTable, SeatChoice, TurnTable
from shared.loading import uncollected
from shared.resources import resource
from shared.translatable import QT_TRANSLATE_NOOP


def _talisman() -> TurnTable:
    from dragons_client.games.talisman.table import TalismanTable

    return TalismanTable()


def _throne() -> LiveTable:
    from dragons_client.games.throne.table import ThroneTable

    return ThroneTable()


def _newworld() -> TurnTable:
    from dragons_client.games.newworld.table import NewWorldTable

    return NewWorldTable()


def _skysiege() -> LiveTable:
    from dragons_client.games.skysiege.table import SkyTable

    return SkyTable()


def _nation_card() -> SeatChoice:
    from dragons_client.games.newworld.glory.choice.card import NationCard

    return NationCard()


def load_screens(game: str) -> None:
    """Ahead of their use, while the server makes the game."""
    if game in TABLES:
        with uncollected():
            import_module(f"dragons_client.games.{game}.table")


TABLES: dict[str, Callable[[], TurnTable | LiveTable]] = {
    "talisman": _talisman,
    "throne": _throne,
    "newworld": _newworld,
    "skysiege": _skysiege,
}

SEAT_CHOICES: dict[str, Callable[[], SeatChoice]] = {"newworld": _nation_card}
"""For each game that has seat options of its own."""

COVERS = {
    "talisman": "title/dragon.jpg",
    "throne": "title/throne.jpg",
    "newworld": "title/newworld.jpg",
    "skysiege": "title/skysiege.jpg",
}
"""The picture by which each game is chosen, under ``resources/art/``."""

LESSONS = (
    Lesson(
        "talisman",
        "dragon",
        QT_TRANSLATE_NOOP("Lesson", "Hatch dragons and hunt the Talisman"),
        resource("rules", "talisman-lesson.toml"),
        bots=("idle",),
        options={"turn_seconds": 0, "width": 18, "height": 12, "month_limit": 0, "safe_months": 120},
    ),
    Lesson(
        "newworld",
        "ship",
        QT_TRANSLATE_NOOP("Lesson", "Land, explore and found a colony"),
        resource("rules", "newworld-lesson.toml"),
        bots=("idle",),
        options={
            "turn_seconds": 0,
            "map_code": "KR1V16-36x32-12-2",
            "last_turn": 0,
            "winning_score": 150,
            "nation": "aldermark",
            "tribes": 2,
            "tribe_temper": "friendly",
        },
    ),
    Lesson(
        "skysiege",
        "wing",
        QT_TRANSLATE_NOOP("Lesson", "Fly, build and bring down a roost"),
        resource("rules", "skysiege-lesson.toml"),
        bots=("idle",),
        options={"map": "narrows", "wait_seconds": 2, "minute_limit": 600},
    ),
)
"""What Learn to play offers."""
