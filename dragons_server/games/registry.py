"""The games that a server can host, by name."""

from dragons_server.games.interface import AnyTurnGame
from dragons_server.games.talisman.game import GAME as TALISMAN
from shared.mistake import Mistake

GAMES: dict[str, AnyTurnGame] = {"talisman": TALISMAN}


def game_named(name: str) -> AnyTurnGame:
    if name not in GAMES:
        raise Mistake(f"there is no game {name!r:.40}; the games are {', '.join(GAMES)}")
    return GAMES[name]
