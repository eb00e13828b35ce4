"""Talisman afterwards: what its charts measure, and a past month's map to look at."""

from collections.abc import Callable, Sequence
from functools import partial

import msgspec
from PySide6.QtCore import QCoreApplication, QPointF
from PySide6.QtGui import QPainter

from dragons_client.games.interface import LogLine, Measure, Seat
from dragons_client.games.talisman.battle.report import BattleReport
from dragons_client.games.talisman.log.filing import filing
from dragons_client.games.talisman.log.news import read_events, worded
from dragons_client.games.talisman.log.reader import Reader
from dragons_client.games.talisman.map.board import Board
from dragons_client.games.talisman.scenarios.herald import Herald
from dragons_client.games.talisman.screen import wizards_of
from dragons_client.games.turns.replay import OPENING_ZOOM, PastLand
from dragons_client.mapview.camera import Camera
from dragons_client.mapview.minimap import Minimap
from dragons_client.mapview.view import MapView
from shared.games.talisman.edits import standing_plan
from shared.games.talisman.events import Battle
from shared.games.talisman.view import View
from shared.grid.geometry import Area
from shared.protocol.messages import PastTurn


def measures() -> list[Measure]:
    return [
        Measure("gold", "coin", QCoreApplication.translate("Measures", "Gold")),
        Measure("cities", "city", QCoreApplication.translate("Measures", "Cities")),
        Measure("dragons", "dragon", QCoreApplication.translate("Measures", "Dragons")),
        Measure("magic", "spell", QCoreApplication.translate("Measures", "Magic studied")),
    ]


class PastMap(PastLand):
    def __init__(self) -> None:
        super().__init__(MapView(), filing())
        self.board: Board | None = None
        self.land.still_layers.append(self._draw_still)
        self.land.live_layers.append(self._draw_live)
        self.herald, self.report = Herald(self), BattleReport(self)
        self.report.map_wanted.connect(self._show_area)
        self._arrange(Minimap(self.land, self._draw_marks), self.report)

    def show_past(self, past: PastTurn, seats: Sequence[Seat]) -> list[LogLine]:
        view, events = msgspec.json.decode(past.view, type=View), read_events(past.events)
        before, reader = self.board, Reader(view, wizards_of(seats))
        self.board = Board(self.land, view, standing_plan(view), reader.wizards)
        if before is None:
            self.land.zoom_to(OPENING_ZOOM)
        if before is None or not (view.is_watchers or view.seat == before.view.seat):
            self.land.centre_on(view.home)
        self.report.hide()
        self.herald.hear(events)
        self.herald.present(view, seats, None if view.is_watchers else view.seat)
        return self._lines(worded(events, reader), view.month, partial(self._go_to, reader))

    def _go_to(self, reader: Reader, link: Area | Battle) -> None:
        if isinstance(link, Battle):
            self.report.present(link, reader.view.month - 1, reader)
            self.report.open()
        else:
            self._show_area(link)

    def _draw_still(self, painter: QPainter, camera: Camera) -> None:
        if self.board:
            self.board.draw_still(painter, camera)

    def _draw_live(self, painter: QPainter, camera: Camera, beat: int) -> None:
        if self.board:
            self.board.draw_live(painter, camera, beat)

    def _draw_marks(self, painter: QPainter, pixel_of: Callable[[Area], QPointF]) -> None:
        if self.board:
            self.board.draw_marks(painter, pixel_of)
