"""Frost on a map: snow over the frozen cells, and a dashed line round those that freeze next."""

from collections.abc import Callable, Sequence

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from dragons_client.mapview.camera import Camera, Cell
from dragons_client.mapview.glow import Glow
from dragons_client.mapview.lettering import draw_haloed
from dragons_client.mapview.outline import Outline
from dragons_client.mapview.pigment import Mask, image_of, pack, wash
from dragons_client.mapview.scatter import in_view
from dragons_client.mapview.sprites import draw_sprite
from dragons_client.theme import art, palette
from dragons_client.theme.palette import round_pen

SNOW = "#DCEEFF"
ICE = "#3F86C4"
_STREWN_FROM_ZOOM = 21
_DATES_APART = 520
"""In pixels."""
_CITY_REACH = 125, 40
"""The pixels across and down within which a date would touch a city or its name."""


class Frost:
    def __init__(self, frozen: Mask, coming: Mask, date: str, cities: Sequence[Cell] = ()) -> None:
        """`date` is written along the line that the frost will next reach, clear of `cities`."""
        self._frozen, self._date = frozen, date
        self._cities = np.array(cities, float).reshape(-1, 2) + np.array([0.5, 0.9])
        self._washes = [
            Glow(cells, tint, rim, strength)
            for cells, tint, rim, strength in ((coming, "#A9D4F5", "#A9D4F5", 0.2), (frozen, SNOW, ICE, 0.62))
            if cells.any()
        ]
        self._front = Outline(coming, ~(frozen | coming)) if coming.any() else None
        planes = np.zeros((4, 3), np.float32)
        wash(planes, "#CFE8FF", np.array([0, 0.4, 0.8], np.float32))
        self._small = image_of(pack(planes).take(frozen * 2 + (coming & ~frozen)))

    def draw(self, painter: QPainter, camera: Camera) -> None:
        for glow in self._washes:
            glow.draw(painter, camera)
        if camera.zoom >= _STREWN_FROM_ZOOM:
            self._strew(painter, camera)
        if self._front:
            self._draw_front(painter, camera, self._front)

    def draw_small(self, painter: QPainter, pixel_of: Callable[[Cell], QPointF]) -> None:
        height, width = self._frozen.shape
        half = (pixel_of((1, 1)) - pixel_of((0, 0))) / 2
        painter.drawImage(QRectF(pixel_of((0, 0)) - half, pixel_of((width, height)) - half), self._small)

    def _strew(self, painter: QPainter, camera: Camera) -> None:
        for x, y, luck in in_view(self._frozen, camera):
            spot = camera.point(x + 0.25 + luck * 37 % 0.5, y + 0.25 + luck * 91 % 0.5)
            if luck < 0.42:
                size = round((13 + luck * 26) * camera.scale)
                flake = QRectF(-size / 2, -size / 2, size, size).translated(spot)
                art.paint_icon(painter, "snow", flake.translated(1, 1), palette.faded(QColor(ICE), 0.7))
                art.paint_icon(painter, "snow", flake, palette.WHITE)
            elif luck < 0.7:
                draw_sprite(painter, "drift", spot, camera.scale * 1.4)

    def _draw_front(self, painter: QPainter, camera: Camera, front: Outline) -> None:
        lines, dash = front.lines(camera), camera.cell / 4 / 2.4
        dashed = QPen(QColor(ICE).darker(135), 2.4, Qt.PenStyle.CustomDashLine, Qt.PenCapStyle.FlatCap)
        dashed.setDashPattern([dash, dash])
        for pen in (round_pen(palette.WHITE, 4), dashed) if lines else ():
            painter.setPen(pen)
            painter.drawLines(lines)
        for spot in self.date_spots(camera):
            draw_haloed(painter, spot + QPointF(0, 5), self._date)

    def date_spots(self, camera: Camera) -> list[QPointF]:
        """Evenly spaced along the line. One that a city is in the way of moves along it, or is left out."""
        if self._front is None:
            return []
        sides, apart, spots = self._front.sides, max(2, round(_DATES_APART / camera.cell)), []
        middles = sides[:, :2] + sides[:, 2:] / 2
        usual = np.where(sides[:, 2], sides[:, 0], sides[:, 1]) % apart == apart // 2
        reach, leeway = np.array(_CITY_REACH) / camera.cell + (0, 0.5), apart / 3
        for x, y in middles[usual].tolist():
            if camera.shows(x, y, 100 / camera.cell + 1 + leeway):
                away = np.hypot(*(middles - (x, y)).T)
                near = middles[np.argsort(away, kind="stable")[: np.count_nonzero(away <= leeway)]]
                clear = near[~(abs(near[:, None] - self._cities) < reach).all(2).any(1)]
                spots += [camera.point(*each) for each in clear[:1].tolist()]
        return spots
