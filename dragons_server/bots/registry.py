"""Each game's bots, by level. A bot is a Struct, so that its memory and dice are stored with the game."""

from collections.abc import Callable, Mapping
from typing import Any

from msgspec import msgpack

from shared.dice import Dice
from shared.games.bot import Bot, LiveBot
from shared.games.registry import DECLARATIONS
from shared.mistake import Mistake
from shared.on_demand import OnDemand

AnyBot = Bot[Any, Any] | LiveBot[Any, Any]
_Levels = Mapping[str, Callable[[Dice], AnyBot]]


def _talisman() -> _Levels:
    from dragons_server.bots.talisman.levels import LEVELS

    return LEVELS


def _throne() -> _Levels:
    from dragons_server.bots.throne.levels import LEVELS

    return LEVELS


def _newworld() -> _Levels:
    from dragons_server.bots.newworld.levels import LEVELS

    return LEVELS


def _skysiege() -> _Levels:
    from dragons_server.bots.skysiege.levels import LEVELS

    return LEVELS


BOT_LEVELS = OnDemand(
    {"talisman": _talisman, "throne": _throne, "newworld": _newworld, "skysiege": _skysiege}
)


def new_bot(game: str, level: str, dice: Dice) -> AnyBot:
    """Raises Mistake for an unknown level."""
    levels = BOT_LEVELS[game]
    if level not in levels:
        raise Mistake(f"{game} has no bot {level!r:.40}; it has {', '.join(DECLARATIONS[game].bot_levels)}")
    return levels[level](dice)


def saved_bot(bot: AnyBot) -> bytes:
    return msgpack.encode(bot)


def loaded_bot(game: str, level: str, data: bytes) -> AnyBot:
    return msgpack.decode(data, type=type(new_bot(game, level, Dice(b""))))
