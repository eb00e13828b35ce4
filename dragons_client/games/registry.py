"""Each game's table, by the game's name. A game's screens are imported only when it is played."""

from collections.abc import Callable

from dragons_client.games.interface import GameTable


def _talisman() -> GameTable:
    from dragons_client.games.talisman.table import TalismanTable

    return TalismanTable()


TABLES: dict[str, Callable[[], GameTable]] = {"talisman": _talisman}
