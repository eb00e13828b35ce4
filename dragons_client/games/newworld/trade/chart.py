"""The map beside a trade. It keeps the route in view, or the far end of a very long one."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QResizeEvent

from dragons_client.games.newworld.map.board import Board
from dragons_client.games.newworld.trade.obstacles import obstacle
from dragons_client.games.newworld.trade.partners import Partner
from dragons_client.games.newworld.trade.traffic import draw_route
from dragons_client.games.newworld.trade.watch import watched
from dragons_client.games.newworld.trade.words import goods_text, journey
from dragons_client.games.newworld.vocabulary import due
from dragons_client.mapview.camera import Camera
from dragons_client.mapview.lettering import draw_callout
from dragons_client.mapview.view import ZOOMS
from dragons_client.theme import palette
from dragons_client.theme.palette import round_pen
from shared.games.newworld.colonies.colony import Colony
from shared.games.newworld.trade.seen import Crate
from shared.games.newworld.view import View
from shared.grid.geometry import Area

_FARTHEST, _CLOSEST = 6, 42
_MARGIN = 100
"""Pixels for the names and the label round a route."""


class RouteChart(Board):
    overscroll = 0
    shows_leash = False

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("trade_chart")
        self.setAccessibleName(self.tr("Map of the route"))
        self.setMinimumHeight(120)
        self.way: tuple[Area, ...] = ()
        self._label, self._open, self._marked = "", True, True
        self.live_layers.append(self._draw_way)

    def show_partner(self, view: View, colony: Colony, partner: Partner) -> None:
        link = partner.link
        if partner.area is None or partner.area == colony.area:
            self.show_route([colony.area], marked=False)
        elif link.fault and not (partner.offer and partner.offer.seat == view.seat):
            self.show_route([colony.area, partner.area], obstacle(view, link.fault).brief, is_open=False)
        elif link.route:
            label = journey(link.route.turns, afloat=link.route.afloat)
            self.show_route(link.route.way, f"{partner.name} · {label}" if partner.offer else label)
        else:
            way = [colony.area, partner.area] if partner.kind == "tribe" else [partner.area]
            self.show_route(way, partner.name)

    def show_crate(self, view: View, crate: Crate) -> None:
        goal = [colony.area for colony in view.colonies if colony.id == crate.colony]
        label = f"{goods_text(crate.cargo)}, {due(crate.arrives - view.turn)}"
        self.show_route(crate.way or goal, label)

    def show_watch(self, shown: bool) -> None:
        """Marks the squares on which the player would stop a crate."""
        view = self.view
        self.highlight(
            watched(view, afloat=False) | watched(view, afloat=True) if shown and view else (), "good"
        )

    def show_route(
        self, way: Sequence[Area], label: str = "", *, is_open: bool = True, marked: bool = True
    ) -> None:
        """The label stands at its end. Of a way that is not open, only the end is marked."""
        self._marked = marked
        moved, self.way, self._label, self._open = tuple(way) != self.way, tuple(way), label, is_open
        if moved:
            self._frame()
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._frame()

    def _frame(self) -> None:
        if not self.way:
            return
        xs, ys = zip(*self.way, strict=True)
        across, down = max(xs) - min(xs) + 1, max(ys) - min(ys) + 1
        room = min(_CLOSEST, (self.width() - _MARGIN) / across, (self.height() - _MARGIN) / down)
        if room < _FARTHEST:
            self.look_at(xs[-1], ys[-1], _FARTHEST)
            return
        zoom = max((zoom for zoom in ZOOMS if zoom <= room), default=int(room))
        self.look_at(min(xs) + across / 2, min(ys) + down / 2, zoom)

    def _draw_way(self, painter: QPainter, camera: Camera, beat: int) -> None:
        if not (self.way and self._marked):
            return
        if self._open and len(self.way) > 1:
            draw_route(painter, camera, self.way, chosen=True)
        end, radius = camera.middle(self.way[-1]), max(10.0, camera.cell * 0.6)
        painter.setBrush(palette.faded(palette.IVORY, 0.1))
        for colour, width in ((palette.INK, 5), (palette.GOLD_LIGHT if self._open else palette.WARNING, 2.5)):
            painter.setPen(round_pen(colour, width))
            painter.drawEllipse(end, radius, radius)
        if self._label and camera.shows(*self.way[-1], 1):
            draw_callout(painter, end, radius, self._label, QRectF(0, 0, camera.width, camera.height))
