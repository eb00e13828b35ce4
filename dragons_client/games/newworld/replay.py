"""New World afterwards: what its charts measure, and a past turn's map to look at."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import msgspec
from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout

from dragons_client.games.interface import LogLine, Measure, ReplayStage, Seat
from dragons_client.games.newworld.battle.viewer import BattleViewer
from dragons_client.games.newworld.links import Link, place_of
from dragons_client.games.newworld.log.news import log_line, read_events, worded
from dragons_client.games.newworld.log.reader import Reader
from dragons_client.games.newworld.map.board import Board
from dragons_client.games.turns.past_overview import PastOverview
from dragons_client.theme.widgets import PictureBorder
from shared.games.newworld.battle.events import BattleFought
from shared.games.newworld.view import View
from shared.grid.geometry import Area
from shared.protocol.messages import PastTurn

_OPENING_ZOOM = 34


def measures() -> list[Measure]:
    return [
        Measure("score", "podium", QCoreApplication.translate("Measures", "Score")),
        Measure("colonies", "colony", QCoreApplication.translate("Measures", "Colonies")),
        Measure("people", "people", QCoreApplication.translate("Measures", "People")),
        Measure("gold", "coin", QCoreApplication.translate("Measures", "Gold")),
        Measure("units", "infantry", QCoreApplication.translate("Measures", "Units")),
        Measure("explored", "compass", QCoreApplication.translate("Measures", "Squares explored")),
    ]


class PastMap(ReplayStage):
    def __init__(self) -> None:
        super().__init__()
        self.board = Board()
        corner = QVBoxLayout(self.board)
        overview = PastOverview(self.board, self.board.minimap())
        corner.addWidget(overview, 0, Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignBottom)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(PictureBorder(self.board))
        self.viewer = BattleViewer(self)
        self.viewer.map_wanted.connect(self._show_area)
        self.viewer.closed.connect(self.board.setFocus)

    def show_past(self, past: PastTurn, seats: Sequence[Seat]) -> list[LogLine]:
        view, before = msgspec.json.decode(past.view, type=View), self.board.view
        events = read_events(past.events)
        self.viewer.hide()
        self.board.present(view, seats)
        self.board.mark_battles(event.area for event in events if isinstance(event, BattleFought))
        if before is None or view.seat not in (None, before.seat):
            x, y = _home(view)
            self.board.look_at(x + 0.5, y + 0.5, None if before else _OPENING_ZOOM)
        reader = Reader(view, seats)
        # The tabs show the end of the game, so no line of the past leads to them.
        told = (replace(e, link=None) if isinstance(e.link, str) else e for e in worded(events, reader))
        return [log_line(each, partial(self._follow, reader), view.turn) for each in told]

    def _follow(self, reader: Reader, link: Link) -> None:
        if isinstance(link, BattleFought):
            self.viewer.present(link, reader.seats, reader.view)
            self.viewer.open()
        elif area := place_of(link):
            self._show_area(area)

    def _show_area(self, area: Area) -> None:
        self.viewer.dismiss()
        self.board.centre_on(area)


def _home(view: View) -> Area:
    places = [each.area for each in view.colonies] + [each.area for each in view.units]
    return places[0] if places and view.seat is not None else (view.chart.width // 2, view.chart.height // 2)
