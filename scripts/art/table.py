"""The wooden table."""

import numpy as np
from PySide6.QtGui import QImage

from dragons_client.theme import palette

from .pixels import noise, rgb, to_image

WIDTH, HEIGHT = 1920, 1080


def bake_table() -> QImage:
    y, x = np.mgrid[:HEIGHT, :WIDTH].astype(float)
    rings = np.sin(y * 0.55 + noise(HEIGHT, WIDTH, 380, 46, 1) * 11 + noise(HEIGHT, WIDTH, 90, 14, 2) * 1.6)
    grain = rings * 0.08 + noise(HEIGHT, WIDTH, 160, 1.6, 3) * 0.14 + noise(HEIGHT, WIDTH, 600, 30, 4) * 0.16
    lamp = 1.15 - 0.5 * (2 * x / WIDTH - 1) ** 2
    sheen = np.exp(-(((x - 620 + y * 0.7) / 310) ** 2)) * 0.035
    return to_image(rgb(palette.TABLE) * ((1 + grain) * lamp)[..., None] + sheen[..., None] * rgb("#FFC89A"))
