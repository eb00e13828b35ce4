"""Seats an author's bot in a simulated game."""

from typing import Any

from msgspec import json

from dragons_server.author_bots.author_bot import AuthorBot
from dragons_server.author_bots.loading import method_for
from dragons_server.games.interface import AnyGame, LiveGame, TurnGame


class SimulatedBot:
    def __init__(self, game: AnyGame, name: str, label: str) -> None:
        self._game = game
        self._bot = AuthorBot(name, label, method_for(game.declaration))
        self._turn = 0

    def plan(self, view: Any) -> Any:
        assert isinstance(self._game, TurnGame)
        self._turn += 1
        orders = self._bot.orders(self._turn, json.encode(view))
        plan, dropped = self._game.check_plan(view, self._game.standing_plan(view), orders)
        self._bot.report_dropped(self._turn, dropped)
        return plan

    def act(self, view: Any) -> Any:
        assert isinstance(self._game, LiveGame)
        self._turn += 1
        return self._bot.command(self._turn, json.encode(view), self._game.command_type)

    def report_refused(self, command: Any, reason: str) -> None:
        self._bot.report(self._turn, f"refused {json.encode(command).decode()}: {reason}")
