"""New World afterwards: what its charts measure, and a past turn's map to look at."""

from collections.abc import Sequence
from functools import partial

import msgspec
from PySide6.QtCore import QCoreApplication

from dragons_client.games.interface import LogLine, Measure, Seat
from dragons_client.games.newworld.battle.viewer import BattleViewer
from dragons_client.games.newworld.links import Link, place_of
from dragons_client.games.newworld.log.filing import filing
from dragons_client.games.newworld.log.news import read_events, worded
from dragons_client.games.newworld.log.reader import Reader
from dragons_client.games.newworld.map.board import Board
from dragons_client.games.newworld.scenarios.herald import Herald
from dragons_client.games.turns.replay import OPENING_ZOOM, PastLand
from shared.games.newworld.battle.events import BattleFought
from shared.games.newworld.view import View
from shared.protocol.messages import PastTurn


def measures() -> list[Measure]:
    return [
        Measure("score", "podium", QCoreApplication.translate("Measures", "Score")),
        Measure("colonies", "colony", QCoreApplication.translate("Measures", "Colonies")),
        Measure("people", "people", QCoreApplication.translate("Measures", "People")),
        Measure("gold", "coin", QCoreApplication.translate("Measures", "Gold")),
        Measure("units", "infantry", QCoreApplication.translate("Measures", "Units")),
        Measure("explored", "compass", QCoreApplication.translate("Measures", "Squares explored")),
    ]


class PastMap(PastLand):
    land: Board

    def __init__(self) -> None:
        super().__init__(Board(), filing())
        self.herald, self.viewer = Herald(self), BattleViewer(self)
        self.viewer.map_wanted.connect(self._show_area)
        self._arrange(self.land.minimap(), self.viewer)

    def show_past(self, past: PastTurn, seats: Sequence[Seat]) -> list[LogLine]:
        view, before = msgspec.json.decode(past.view, type=View), self.land.view
        events = read_events(past.events)
        self.viewer.hide()
        self.land.present(view, seats)
        self.land.mark_battles(event.area for event in events if isinstance(event, BattleFought))
        if before is None or view.seat not in (None, before.seat):
            x, y = self.land.home() if view.seat is not None else self.land.middle()
            self.land.look_at(x + 0.5, y + 0.5, None if before else OPENING_ZOOM)
        self.herald.hear(events)
        self.herald.present(view, seats, view.seat)
        reader = Reader(view, seats)
        return self._lines(worded(events, reader), view.turn, partial(self._go_to, reader))

    def _go_to(self, reader: Reader, link: Link) -> None:
        if isinstance(link, BattleFought):
            self.viewer.present(link, reader.seats, reader.view)
            self.viewer.open()
        else:
            self._show_area(place_of(link))
