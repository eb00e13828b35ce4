"""The games that a server can host, by name."""

from dragons_server.games.interface import AnyGame
from shared.mistake import Mistake
from shared.on_demand import OnDemand


def _talisman() -> AnyGame:
    from dragons_server.games.talisman.game import GAME

    return GAME


def _throne() -> AnyGame:
    from dragons_server.games.throne.game import GAME

    return GAME


def _newworld() -> AnyGame:
    from dragons_server.games.newworld.game import GAME

    return GAME


def _skysiege() -> AnyGame:
    from dragons_server.games.skysiege.game import GAME

    return GAME


GAMES = OnDemand({"talisman": _talisman, "throne": _throne, "newworld": _newworld, "skysiege": _skysiege})


def game_named(name: str) -> AnyGame:
    if name not in GAMES:
        raise Mistake(f"there is no game {name!r:.40}; the games are {', '.join(GAMES)}")
    return GAMES[name]
