"""Where a player has come in, and how a new game is set up there."""

from typing import NamedTuple

from dragons_client.games.interface import Lesson
from dragons_client.net.address import Address
from shared.games.registry import DECLARATIONS
from shared.protocol.requests import CreateGame

SOLO_LEVEL = "normal"
SOLO_OPTIONS: dict[str, object] = {"turn_seconds": 0}
"""Nobody waits for a solo player, who may read every screen at leisure."""


class Place(NamedTuple):
    server: str
    player: str
    solo: bool
    invitations: list[Address]
    remembered: bool = False
    """Whether the player came in without typing, and so is taken on to an obvious game."""
    lesson: Lesson | None = None
    companions: tuple[str, ...] = ()
    """Those who share the screen in every new game."""
    by_file: bool = False
    """Whether its games are those that the player hosts by file."""
    page_port: int | None = None
    """Of the page for guests, where the player hosts one."""

    def new_game(self, game: str, name: str, password: str) -> CreateGame:
        declaration, players = DECLARATIONS[game], 1 + len(self.companions)
        seats = max(declaration.default_seats, players)
        bots = [SOLO_LEVEL] * (seats - players) if self.solo else []
        options = SOLO_OPTIONS if self.solo and not declaration.live else {}
        if (lesson := self.lesson) and lesson.game == game:
            seats, bots, options = len(lesson.bots) + 1, list(lesson.bots), lesson.options
        return CreateGame(game=game, name=name, seats=seats, bots=bots, options=options, password=password)
