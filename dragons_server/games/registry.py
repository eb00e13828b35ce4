"""The games that a server can host, by name."""

from dragons_server.games.interface import AnyGame
from dragons_server.games.newworld.game import GAME as NEWWORLD
from dragons_server.games.skysiege.game import GAME as SKYSIEGE
from dragons_server.games.talisman.game import GAME as TALISMAN
from dragons_server.games.throne.game import GAME as THRONE
from shared.mistake import Mistake

GAMES: dict[str, AnyGame] = {
    "talisman": TALISMAN,
    "throne": THRONE,
    "newworld": NEWWORLD,
    "skysiege": SKYSIEGE,
}


def game_named(name: str) -> AnyGame:
    if name not in GAMES:
        raise Mistake(f"there is no game {name!r:.40}; the games are {', '.join(GAMES)}")
    return GAMES[name]
