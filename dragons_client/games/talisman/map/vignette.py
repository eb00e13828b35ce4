"""A small painted map of one area's surroundings, for other screens."""

from collections.abc import Sequence
from math import floor

from PySide6.QtCore import Signal
from PySide6.QtGui import QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QWidget

from dragons_client.games.talisman.map.castles import Castles
from dragons_client.games.talisman.map.charting import knowledge_of
from dragons_client.games.talisman.map.tokens import Tokens
from dragons_client.games.talisman.scenarios.overlays import Overlays
from dragons_client.games.talisman.screen import Wizard
from dragons_client.mapview.camera import Camera
from dragons_client.mapview.picture import MapPicture
from dragons_client.mapview.trails import draw_trail
from dragons_client.mapview.view import ZOOMS, draw_outline
from shared.games.talisman.view import View
from shared.grid.geometry import Area

_SURROUNDINGS = 3


class Vignette(MapPicture):
    clicked = Signal(object)
    """An ``Area`` on the map."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setObjectName("vignette")
        self.setAccessibleName(self.tr("Map of the surroundings"))
        self.setMinimumSize(120, 90)
        self._view: View | None = None
        self.taut = False
        """Whether the land past the leash lies in shade."""
        self._overlays: Overlays | None = None
        self._area: Area = (0, 0)
        self._route: list[Area] = []
        self._pieces: tuple[Castles, Tokens] | None = None
        self.still_layers.append(self._draw_still)
        self.live_layers.append(self._draw_live)

    def show_area(
        self, view: View, seats: Sequence[Wizard], area: Area, route: Sequence[Area] | None = None
    ) -> None:
        """Outlines `area`. A `route` is the areas of a flight, its start first; all of it is kept in view."""
        if view is not self._view:
            self.show_knowledge(knowledge_of(view))
            self._overlays = Overlays(view)
        self._view, self._area, self._route = view, area, list(route or ())
        self._pieces = Castles(view, seats), Tokens(view, seats)
        self._frame()
        self.redraw()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        chart = self.atlas.knowledge
        if self._pieces and chart and not event.modifiers():
            pixel = event.position()
            x, y = self._pieces[0].at(self.camera, pixel) or map(floor, self.camera.position(pixel))
            if 0 <= x < chart.width and 0 <= y < chart.height:
                self.clicked.emit((x, y))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Is no click: its first half may have been on the large map, and have opened this screen."""

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._frame()

    def _frame(self) -> None:
        xs, ys = zip(self._area, *self._route, strict=True)
        across, down = max(xs) - min(xs) + _SURROUNDINGS, max(ys) - min(ys) + _SURROUNDINGS
        fitting = [zoom for zoom in ZOOMS[:-1] if zoom <= min(self.width() / across, self.height() / down)]
        if fitting:
            self.look_at((min(xs) + max(xs) + 1) / 2, (min(ys) + max(ys) + 1) / 2, fitting[-1])
        else:
            self.look_at(self._area[0] + 0.5, self._area[1] + 0.5, ZOOMS[0])

    def _draw_still(self, painter: QPainter, camera: Camera) -> None:
        if self._pieces and self._overlays:
            self._overlays.draw(painter, camera, self.taut)
            draw_outline(painter, camera, self._area)
            if len(self._route) > 1:
                draw_trail(painter, camera, self._route[0], self._route[1:])
            self._pieces[0].draw(painter, camera)

    def _draw_live(self, painter: QPainter, camera: Camera, beat: int) -> None:
        if self._pieces:
            self._pieces[0].draw_banners(painter, camera, beat)
            self._pieces[1].draw(painter, camera, beat)
