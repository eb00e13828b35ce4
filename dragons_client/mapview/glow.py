"""A glowing wash over a set of cells. Its outline is rounded but unwarped, so it tells the true cells."""

from functools import cache

import numpy as np
from PySide6.QtGui import QImage, QPainter

from dragons_client.mapview.camera import Camera
from dragons_client.mapview.pigment import Mask, Pixels, depth_inside, image_of, pack, ramp, wash

_BLOCK = 8
_MARGIN = 2
_DEPTH = 40
_STEPS = 4


class Glow:
    def __init__(self, cells: Mask, tint: str, rim: str, strength: float) -> None:
        self._cells = cells
        self._colours = _colours(tint, rim, strength)
        self._drawn: tuple[range, range, int] | None = None
        self._image = QImage()

    def draw(self, painter: QPainter, camera: Camera) -> None:
        height, width = self._cells.shape
        columns, rows = camera.blocks(_BLOCK, width, height)
        if not columns or not rows:
            return
        left, top = columns.start * _BLOCK - _MARGIN, rows.start * _BLOCK - _MARGIN
        across, down = len(columns) * _BLOCK + 2 * _MARGIN, len(rows) * _BLOCK + 2 * _MARGIN
        samples = min(16, max(2, camera.zoom // 4))
        if self._drawn != (columns, rows, samples):
            self._drawn = columns, rows, samples
            window = self._cells.take(range(top, top + down), 0, mode="clip")
            window = window.take(range(left, left + across), 1, mode="clip")
            step = np.clip((depth_inside(window, samples, 0.17) + _DEPTH) * _STEPS, 0, len(self._colours) - 1)
            self._image = image_of(self._colours[step.astype(np.intp)])
        painter.save()
        painter.setClipRect(camera.rect(0, 0, width, height))
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(camera.rect(left, top, across, down), self._image)
        painter.restore()


@cache
def _colours(tint: str, rim: str, strength: float) -> Pixels:
    depth = np.arange(-_DEPTH, _DEPTH, 1 / _STEPS, dtype=np.float32)
    planes = np.zeros((4, len(depth)), np.float32)
    wash(planes, tint, ramp(-7, 5, depth) * strength)
    wash(planes, rim, np.exp(-((depth / 6) ** 2)) * min(0.55, strength * 1.8))
    wash(planes, "#F6ECFF", np.exp(-((depth / 2.2) ** 2)) * min(0.6, strength * 1.6))
    return pack(planes)
