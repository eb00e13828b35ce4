"""Images as arrays of floats from 0 to 1: colours, noise, and the way to Qt."""

import numpy as np
from numpy.typing import NDArray
from PySide6.QtGui import QColor, QImage

Pixels = NDArray[np.floating]


def rgb(colour: QColor | str) -> Pixels:
    colour = QColor(colour)
    return np.array([colour.redF(), colour.greenF(), colour.blueF()])


def smoothstep(start: float, end: float, values: Pixels) -> Pixels:
    share = np.clip((values - start) / (end - start), 0, 1)
    return np.asarray(share * share * (3 - 2 * share))


def noise(height: int, width: int, cell_width: float, cell_height: float, seed: int) -> Pixels:
    """Smooth noise from -1 to 1."""
    lattice = np.random.default_rng(seed).uniform(
        -1, 1, (int(height / cell_height) + 2, int(width / cell_width) + 2)
    )
    y, x = np.arange(height) / cell_height, np.arange(width) / cell_width
    row, column = y.astype(int), x.astype(int)
    down, across = smoothstep(0, 1, y - row)[:, None], smoothstep(0, 1, x - column)
    rows = lattice[:, column] * (1 - across) + lattice[:, column + 1] * across
    return np.asarray(rows[row] * (1 - down) + rows[row + 1] * down)


def to_image(colours: Pixels, alpha: Pixels | None = None) -> QImage:
    height, width = colours.shape[:2]
    data = np.full((height, width, 4), 255, np.uint8)
    data[..., :3] = np.clip(colours, 0, 1) * 255
    if alpha is not None:
        data[..., 3] = np.clip(alpha, 0, 1) * 255
    image = QImage(data.data, width, height, width * 4, QImage.Format.Format_RGBA8888)
    return image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
