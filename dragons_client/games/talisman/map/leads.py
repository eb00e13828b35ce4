"""Where the seat's clues say that a part may lie.

A region that clues point to glows violet. A part with no such clue may lie almost anywhere, so for it the
map crosses out what is ruled out, and does not tint all the rest.
"""

from collections.abc import Callable
from functools import lru_cache

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from dragons_client.mapview.camera import Camera
from dragons_client.mapview.glow import Glow
from dragons_client.mapview.pigment import Mask, image_of, pack, wash
from dragons_client.mapview.scatter import in_view
from dragons_client.mapview.stamps import blank
from dragons_client.theme import art, palette
from dragons_client.theme.palette import round_pen
from shared.games.talisman.view import View
from shared.grid.geometry import Area
from shared.grid.terrain import Terrain

_MARKED_FROM_ZOOM = 21
_SMALL_REGION = 30


class Leads:
    def __init__(self, view: View) -> None:
        terrain = view.chart.terrain_grid()
        self.likely: Mask = np.zeros(terrain.shape, np.bool_)
        hidden = [index for index, part in enumerate(view.parts) if part.state == "hidden"]
        self.ruled_out: Mask = (
            (terrain != Terrain.UNKNOWN.value) & (terrain != Terrain.WATER.value) & bool(hidden)
        )
        for index, part in enumerate(view.parts):
            if part.narrowed and part.state in ("hidden", "asleep"):
                self.likely |= view.chart.lead_mask(index)
        for index in hidden:
            self.ruled_out &= ~view.chart.lead_mask(index)
        self.ruled_out &= ~self.likely
        self.crosses_out = any(not view.parts[index].narrowed for index in hidden)
        strength = 0.38 if self.likely.sum() <= _SMALL_REGION else 0.24
        planes = np.zeros((4, 2), np.float32)
        wash(planes, "#8E62F5", np.array([0, 0.7], np.float32))
        self._small = image_of(pack(planes).take(self.likely.view(np.uint8)))
        self._glow = Glow(self.likely, "#6A3FD0", "#8E62F5", strength) if self.likely.any() else None

    def draw(self, painter: QPainter, camera: Camera) -> None:
        if self._glow:
            self._glow.draw(painter, camera)
        if camera.zoom >= _MARKED_FROM_ZOOM:
            self._draw_sparks(painter, camera)
            if self.crosses_out:
                self._draw_crosses(painter, camera)

    def draw_small(self, painter: QPainter, pixel_of: Callable[[Area], QPointF]) -> None:
        """The violet regions on the minimap, where one that is out of view can be noticed."""
        height, width = self.likely.shape
        if self._glow:
            half = (pixel_of((1, 1)) - pixel_of((0, 0))) / 2
            painter.drawImage(QRectF(pixel_of((0, 0)) - half, pixel_of((width, height)) - half), self._small)

    def _draw_sparks(self, painter: QPainter, camera: Camera) -> None:
        for x, y, luck in in_view(self.likely, camera):
            if luck < 0.5:
                size = round((10 + luck * 14) * camera.scale)
                corner = camera.point(x + 0.2 + luck * 7 % 0.4, y + 0.2 + luck * 13 % 0.4)
                art.paint_icon(painter, "star", QRectF(corner.x(), corner.y(), size, size), palette.WHITE)

    def _draw_crosses(self, painter: QPainter, camera: Camera) -> None:
        cross = _cross(round(max(2.0, 3 * camera.scale), 1), camera.ratio)
        half = QPointF(cross.width(), cross.height()) / (2 * camera.ratio)
        for x, y, _ in in_view(self.ruled_out, camera):
            painter.drawImage(camera.point(x + 0.17, y + 0.17) - half, cross)


@lru_cache(maxsize=16)
def _cross(arm: float, ratio: float) -> QImage:
    with blank(arm * 2 + 4, arm * 2 + 4, ratio) as (image, painter):
        for colour, width in ((QColor(255, 246, 220, 110), 3.6), (QColor(79, 36, 153, 200), 1.5)):
            painter.setPen(round_pen(colour, width))
            painter.drawLines([QLineF(-arm, -arm, arm, arm), QLineF(-arm, arm, arm, -arm)])
    return image
