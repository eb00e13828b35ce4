"""A glowing wash over a set of cells. Its outline is rounded but unwarped, so it tells the true cells."""

from functools import cache, lru_cache
from itertools import product

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter

from dragons_client.mapview.camera import Camera
from dragons_client.mapview.pigment import Mask, Pixels, depth_inside, image_of, pack, ramp, wash

_BLOCK = 8
_MARGIN = 2
_SIDE = _BLOCK + 2 * _MARGIN
_DEPTH = 40
_STEPS = 4


class Glow:
    def __init__(self, cells: Mask, tint: str, rim: str, strength: float) -> None:
        self._cells = cells
        self._padded = np.pad(cells, (_MARGIN, _BLOCK + _MARGIN), mode="edge")
        self._look = tint, rim, strength

    def draw(self, painter: QPainter, camera: Camera) -> None:
        height, width = self._cells.shape
        columns, rows = camera.blocks(_BLOCK, width, height)
        samples, whole = min(16, max(2, camera.zoom // 4)), camera.rect(0, 0, width, height)
        for row, column in product(rows, columns):
            left, top = column * _BLOCK, row * _BLOCK
            window = self._padded[top : top + _SIDE, left : left + _SIDE]
            if window.any():
                painter.save()
                # A smoothed clip would let neighbouring blocks overlap, and show a seam.
                painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
                painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
                block = camera.rect(left, top, _BLOCK, _BLOCK) & whole
                painter.setClipRect(block, Qt.ClipOperation.IntersectClip)
                image = _block(window.tobytes(), samples, self._look)
                painter.drawImage(camera.rect(left - _MARGIN, top - _MARGIN, _SIDE, _SIDE), image)
                painter.restore()


@lru_cache(maxsize=96)
def _block(cells: bytes, samples: int, look: tuple[str, str, float]) -> QImage:
    colours, window = _colours(*look), np.frombuffer(cells, np.bool_).reshape(_SIDE, _SIDE)
    step = np.clip((depth_inside(window, samples, 0.17) + _DEPTH) * _STEPS, 0, len(colours) - 1)
    return image_of(colours[step.astype(np.intp)])


@cache
def _colours(tint: str, rim: str, strength: float) -> Pixels:
    depth = np.arange(-_DEPTH, _DEPTH, 1 / _STEPS, dtype=np.float32)
    planes = np.zeros((4, len(depth)), np.float32)
    wash(planes, tint, ramp(-7, 5, depth) * strength)
    wash(planes, rim, np.exp(-((depth / 6) ** 2)) * min(0.55, strength * 1.8))
    wash(planes, "#F6ECFF", np.exp(-((depth / 2.2) ** 2)) * min(0.6, strength * 1.6))
    return pack(planes)
