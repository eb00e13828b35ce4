"""The leash on a map: a golden chain round the cells that a flagship may stay in."""

from functools import lru_cache

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from dragons_client.mapview.camera import Camera
from dragons_client.mapview.outline import Outline
from dragons_client.mapview.pigment import Mask, stencil_of
from dragons_client.mapview.stamps import blank, stamp
from dragons_client.theme import palette
from dragons_client.theme.palette import round_pen

_LINK = 17
_SHADE = 0.34


class Leash:
    def __init__(self, within: Mask) -> None:
        self._outline = Outline(within, ~within)
        self._beyond = stencil_of(np.where(within, 0, _SHADE))

    def draw(self, painter: QPainter, camera: Camera, taut: bool) -> None:
        """While the flagship is being given orders the leash is `taut`, and the land beyond lies in shade."""
        if taut:
            painter.drawImage(camera.rect(0, 0, self._beyond.width(), self._beyond.height()), self._beyond)
        for line in self._outline.lines(camera):
            stamp(painter, _chain(camera.cell, line.dx() == 0, camera.ratio), line.center())


@lru_cache(maxsize=32)
def _chain(length: float, upright: bool, ratio: float) -> QImage:
    """One cell's side: links seen flat, joined by links seen edge on."""
    count = max(1, round(length / _LINK))
    pitch = length / count
    scale = min(1.0, pitch / _LINK)
    with blank(length + 10, length + 10, ratio) as (image, painter):
        painter.rotate(90 * upright)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for colour, width in ((palette.INK, 4.0), (palette.GOLD_LIGHT, 1.9)):
            painter.setPen(round_pen(colour, width * scale))
            for link in range(count):
                left = link * pitch - length / 2
                ring = QRectF(left + pitch * 0.17, -3.3 * scale, pitch * 0.66, 6.6 * scale)
                painter.drawRoundedRect(ring, 3.3 * scale, 3.3 * scale)
                painter.drawLine(QPointF(left, 0), QPointF(left + pitch * 0.25, 0))
                painter.drawLine(QPointF(left + pitch * 0.75, 0), QPointF(left + pitch, 0))
    return image
