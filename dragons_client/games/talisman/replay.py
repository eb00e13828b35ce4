"""Talisman afterwards: what its charts measure, and a past month's map to look at."""

from collections.abc import Callable, Sequence
from functools import partial

import msgspec
from PySide6.QtCore import QCoreApplication, QPointF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout

from dragons_client.games.interface import LogLine, Measure, ReplayStage, Seat
from dragons_client.games.talisman.battle_report import BattleReport
from dragons_client.games.talisman.log.lines import log_line
from dragons_client.games.talisman.log.news import read_events, worded
from dragons_client.games.talisman.log.reader import Link, Reader
from dragons_client.games.talisman.map.board import Board
from dragons_client.games.talisman.scenarios.herald import Herald
from dragons_client.games.talisman.screen import wizards_of
from dragons_client.games.turns.past_overview import PastOverview
from dragons_client.mapview.camera import Camera
from dragons_client.mapview.minimap import Minimap
from dragons_client.mapview.view import MapView
from dragons_client.scenarios.flagship.entries import RANKS
from dragons_client.theme.widgets import PictureBorder
from shared.games.talisman.edits import standing_plan
from shared.games.talisman.events import Battle
from shared.games.talisman.view import View
from shared.grid.geometry import Area
from shared.protocol.messages import PastTurn

_OPENING_ZOOM = 34


def measures() -> list[Measure]:
    return [
        Measure("gold", "coin", QCoreApplication.translate("Measures", "Gold")),
        Measure("cities", "city", QCoreApplication.translate("Measures", "Cities")),
        Measure("dragons", "dragon", QCoreApplication.translate("Measures", "Dragons")),
        Measure("magic", "spell", QCoreApplication.translate("Measures", "Magic studied")),
    ]


class PastMap(ReplayStage):
    def __init__(self) -> None:
        super().__init__()
        self.board: Board | None = None
        self.land = MapView()
        self.land.still_layers.append(self._draw_still)
        self.land.live_layers.append(self._draw_live)
        self._minimap = Minimap(self.land, self._draw_marks)
        overview = PastOverview(self.land, self._minimap)
        self.herald = Herald(self)
        self.herald.card_wanted.connect(lambda card: card.open())
        self.herald.map_wanted.connect(self._show_area)
        self.herald.dragons_chosen.connect(self._show_dragon)
        corner = QVBoxLayout(self.land)
        corner.addWidget(self.herald.plaque, 0, Qt.AlignmentFlag.AlignHCenter)
        corner.addStretch()
        corner.addWidget(overview, 0, Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignBottom)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(PictureBorder(self.land))
        self.report = BattleReport(self)
        self.report.map_wanted.connect(self._show_area)
        for card in (self.report, *self.herald.cards):
            card.closed.connect(self.land.setFocus)

    def show_past(self, past: PastTurn, seats: Sequence[Seat]) -> list[LogLine]:
        view, events = msgspec.json.decode(past.view, type=View), read_events(past.events)
        before, reader = self.board, Reader(view, wizards_of(seats))
        self.board = Board(self.land, view, standing_plan(view), reader.wizards)
        if before is None:
            self.land.zoom_to(_OPENING_ZOOM)
        if before is None or not (view.is_watchers or view.seat == before.view.seat):
            self.land.centre_on(view.home)
        self.report.hide()
        self.herald.hear(events)
        self.herald.present(view, reader.wizards, None if view.is_watchers else view.seat)
        self.land.redraw()
        self._minimap.update()
        dated = max(1, view.month - 1)
        return [
            log_line(told, dated, self._way_to(told.link, reader), view.month)
            for told in worded(events, reader)
        ]

    def _way_to(self, link: Link, reader: Reader) -> Callable[[], None] | None:
        """The tabs show the end of the game, so no line of the past leads to them."""
        if isinstance(link, Battle):
            return partial(self._open_report, link, reader)
        if link == RANKS:
            return self.herald.open_ranks
        return partial(self._show_area, link) if isinstance(link, tuple) else None

    def _open_report(self, battle: Battle, reader: Reader) -> None:
        self.report.present(battle, reader.view.month - 1, reader)
        self.report.open()

    def _show_dragon(self, dragons: list[int]) -> None:
        if self.board and (dragon := self.board.view.dragon(dragons[0])):
            self._show_area(dragon.area)

    def _show_area(self, area: Area) -> None:
        for card in (self.report, self.herald.ranks):
            card.dismiss()
        self.land.centre_on(area)

    def _draw_still(self, painter: QPainter, camera: Camera) -> None:
        if self.board:
            self.board.draw_still(painter, camera)

    def _draw_live(self, painter: QPainter, camera: Camera, beat: int) -> None:
        if self.board:
            self.board.draw_live(painter, camera, beat)

    def _draw_marks(self, painter: QPainter, pixel_of: Callable[[Area], QPointF]) -> None:
        if self.board:
            self.board.draw_marks(painter, pixel_of)
