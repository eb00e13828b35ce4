"""What each text size does: small type gains pixels, and the whole window grows where there is room."""

import math
from typing import NamedTuple

from PySide6.QtCore import QSize

SMALLEST_WINDOW = QSize(1280, 690)
_TITLE_BAR = 40
_STEPS = 20


class TextSize(NamedTuple):
    extra_pixels: int
    most_zoom: float

    def zoom(self, room: QSize) -> float:
        """Never so much that the smallest window would outgrow ``room``."""
        across = room.width() / SMALLEST_WINDOW.width()
        down = (room.height() - _TITLE_BAR) / SMALLEST_WINDOW.height()
        return max(1.0, min(self.most_zoom, math.floor(min(across, down) * _STEPS) / _STEPS))


TEXT_SIZES = {"normal": TextSize(0, 1.0), "large": TextSize(1, 1.2), "largest": TextSize(2, 1.5)}
