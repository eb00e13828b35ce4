"""Dragons' eggs: lit ovoids of overlapping scales, whose size and point differ by breed."""

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage

from dragons_client.games.talisman.eggs.stage import EGG
from dragons_client.games.talisman.portrait import BREED_COLOURS
from shared.games.talisman.rules import Breed

from .pixels import Pixels, rgb, smoothstep, to_image

_SCALES: dict[Breed, tuple[float, float, float]] = {
    "strong": (2.4, 5.6, 0.25),
    "armoured": (1.5, 4.2, 0.0),
    "swift": (3.4, 3.6, 0.9),
    "keen": (2.6, 8.0, 0.0),
    "stealthy": (3.8, 7.5, 0.8),
}
"""How many go around and down in a radian, and how pointed they are."""
_IVORY, _FIRE = "#FFF0C0", "#FF6A14"


def bake_egg(breed: Breed, hot: bool) -> QImage:
    """A ``hot`` egg is charred, and fire shines through its seams."""
    width, height = int(EGG.width()) * 4, int(EGG.height()) * 4
    y, x = np.mgrid[:height, :width].astype(float)
    down = (y - height / 2) / (height / 2 - 2)
    across = (x - width / 2) / (height / 2 - 2) / (0.735 * (1 + 0.17 * down))
    out = np.hypot(across, down)
    near = np.sqrt(np.clip(1 - out**2, 0, 1))
    columns, rows, point = _SCALES[breed]
    longitude = np.arctan2(across, near + 1e-3) * columns
    latitude = np.arcsin(np.clip(down * 0.97 - near * 0.14, -1, 1)) * rows + 20
    rim, clearance, tone = _overlapping(longitude, latitude, point)
    seam = np.maximum(smoothstep(0.1, 0, clearance), smoothstep(0.93, 1, rim))
    light = np.clip(-0.42 * across - 0.52 * down + 0.72 * near, 0, 1)
    shade = (0.3 + 1.1 * light) * (0.55 + 0.45 * smoothstep(0, 0.45, clearance)) * (0.85 + 0.3 * tone)
    shell = shade[..., None] * rgb(BREED_COLOURS[breed]) + _tinted(
        smoothstep(0.72, 0.92, rim) * light * 0.2, _IVORY
    )
    shell *= (1 - 0.6 * seam)[..., None]
    shell += _tinted(
        np.clip(-0.33 * across - 0.45 * down + 0.83 * near, 0, 1) ** 34 * 0.5 * (1 - seam), _IVORY
    )
    if hot:
        fire = seam * 1.5 + smoothstep(0.5, 0, clearance) * 0.5 + 0.4 * near * smoothstep(-1, 0.7, down)
        shell = (
            shell * 0.2
            + _tinted(fire + (1 - near) ** 2.5, _FIRE)
            + _tinted(smoothstep(0.8, 1.9, fire) * 0.8, _IVORY)
        )
    image = to_image(shell, smoothstep(1, 1 - 6 / height, out))
    return image.scaledToWidth(width // 2, Qt.TransformationMode.SmoothTransformation)


def _overlapping(longitude: Pixels, latitude: Pixels, point: float) -> tuple[Pixels, Pixels, Pixels]:
    """Per pixel: how near its scale's rim, how far clear of the scale above, and its scale's own tone."""
    rim, clearance, tone = np.zeros_like(latitude), np.ones_like(latitude), np.zeros_like(latitude)
    covered = np.zeros(latitude.shape, bool)
    for offset in (-1, 0, 1):
        row = np.floor(latitude) + offset
        centre = np.round(longitude - row % 2 / 2) + row % 2 / 2
        aside, below = np.abs(longitude - centre), np.maximum(latitude - row, 0)
        distance = np.hypot(aside / 0.56, below / (1.3 + 0.3 * point)) + below * aside * point
        inside = (distance < 1) & ~covered
        rim = np.where(inside, distance, rim)
        tone = np.where(inside, np.sin(centre * 12.9 + row * 78.2) * 437 % 1, tone)
        covered |= inside
        clearance = np.where(covered, clearance, np.minimum(clearance, distance - 1))
    return rim, clearance, tone


def _tinted(strength: Pixels, colour: str) -> Pixels:
    return np.asarray(strength[..., None] * rgb(colour))
