"""Each game's bots, by level. A bot is a Struct, so that its memory and dice are stored with the game."""

from collections.abc import Callable, Mapping
from typing import Any

from msgspec import msgpack

from dragons_server.bots.newworld.levels import LEVELS as NEWWORLD
from dragons_server.bots.skysiege.levels import LEVELS as SKYSIEGE
from dragons_server.bots.talisman.levels import LEVELS as TALISMAN
from dragons_server.bots.throne.levels import LEVELS as THRONE
from shared.dice import Dice
from shared.games.bot import Bot, LiveBot
from shared.games.registry import DECLARATIONS
from shared.mistake import Mistake

AnyBot = Bot[Any, Any] | LiveBot[Any, Any]

_LEVELS: dict[str, Mapping[str, Callable[[Dice], AnyBot]]] = {
    "talisman": TALISMAN,
    "throne": THRONE,
    "newworld": NEWWORLD,
    "skysiege": SKYSIEGE,
}


def new_bot(game: str, level: str, dice: Dice) -> AnyBot:
    """Raises Mistake for an unknown level."""
    levels = _LEVELS[game]
    if level not in levels:
        raise Mistake(f"{game} has no bot {level!r:.40}; it has {', '.join(DECLARATIONS[game].bot_levels)}")
    return levels[level](dice)


def saved_bot(bot: AnyBot) -> bytes:
    return msgpack.encode(bot)


def loaded_bot(game: str, level: str, data: bytes) -> AnyBot:
    return msgpack.decode(data, type=type(new_bot(game, level, Dice(b""))))
