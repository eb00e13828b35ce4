"""Seats an author's bot in a simulated game."""

from typing import Any

from msgspec import json

from dragons_server.games.interface import AnyTurnGame
from dragons_server.outside.author_bot import AuthorBot


class SimulatedBot:
    def __init__(self, game: AnyTurnGame, bot: AuthorBot) -> None:
        self._game = game
        self._bot = bot
        self._turn = 0

    def plan(self, view: Any) -> Any:
        self._turn += 1
        orders = self._bot.orders(self._turn, json.encode(view))
        plan, dropped = self._game.check_plan(view, self._game.standing_plan(view), orders)
        self._bot.report_dropped(self._turn, dropped)
        return plan
