"""Broken Throne afterwards: what its charts measure, and a past moment's board to look at."""

from collections.abc import Sequence

import msgspec
from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QHBoxLayout

from dragons_client.games.game_time import game_time
from dragons_client.games.interface import LogLine, Measure, ReplayStage, Seat
from dragons_client.games.throne.board.board import Board
from dragons_client.games.throne.news import Herald
from shared.games.throne.events import Event
from shared.games.throne.view import View
from shared.protocol.messages import PastTurn


def measures() -> list[Measure]:
    return [
        Measure("land", "map", QCoreApplication.translate("Measures", "Land")),
        Measure("cities", "city", QCoreApplication.translate("Measures", "Cities")),
        Measure("troops", "sword", QCoreApplication.translate("Measures", "Troops")),
        Measure("income", "fist", QCoreApplication.translate("Measures", "Income")),
    ]


class PastBoard(ReplayStage):
    def __init__(self, tick_seconds: float) -> None:
        super().__init__()
        self._tick_seconds = tick_seconds
        self.board = Board("replay_board")
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.board)

    def show_past(self, past: PastTurn, seats: Sequence[Seat]) -> list[LogLine]:
        view = msgspec.json.decode(past.view, type=View)
        events = msgspec.json.decode(past.events, type=list[Event])
        before = self.board.view
        # After a jump, the board before is not the one that these events changed.
        follows = before is not None and 0 < (view.tick - before.tick) * self._tick_seconds <= 2
        self.board.effects.clear()
        self.board.present(view, [seat.arms for seat in seats], events if follows else ())
        return Herald(view, seats, game_time(view.tick, self._tick_seconds), self.board.beckon).lines(events)
