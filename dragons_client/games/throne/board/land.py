"""Paints the bare land. Each terrain keeps close to its square, so that the eye can trust the grid."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from random import Random

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from dragons_client.mapview.noise import noise
from dragons_client.mapview.pigment import UNITS_PER_CELL, image_of, pack, ramp, rgb, soften, wash
from dragons_client.mapview.sprites import draw_sprite
from shared.games.throne.terrain import SETTLEMENTS, Terrain

Plant = tuple[float, float, str, float]
"""Down and across in squares, the art, and its size."""

_COLOURS = {
    Terrain.PLAINS: "#B9C273",
    Terrain.FOREST: "#55823E",
    Terrain.MOUNTAIN: "#B3A482",
    Terrain.SWAMP: "#5F7B62",
    Terrain.CRAG: "#423D48",
}
_GROUND_PIXELS = 640
_GRID = QColor(42, 30, 14, 52)


def paint_land(terrain: Sequence[Terrain], width: int, cell: int) -> QImage:
    """At ``cell`` pixels a square. Towns and cities are left as open ground."""
    height = len(terrain) // width
    image = QImage(width * cell, height * cell, QImage.Format.Format_RGB32)
    wild = tuple(Terrain.PLAINS if each in SETTLEMENTS else each for each in terrain)
    plants = [
        (square // width + down, square % width + across, name, size)
        for square, kind in enumerate(terrain)
        for down, across, name, size in _plants(kind, Random(square))
    ]
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(QRectF(image.rect()), _ground(wild, width))
        for x in range(1, width):
            painter.fillRect(x * cell, 0, 1, image.height(), _GRID)
        for y in range(1, height):
            painter.fillRect(0, y * cell, image.width(), 1, _GRID)
        for down, across, name, size in sorted(plants):
            draw_sprite(painter, name, QPointF(across, down) * cell, size * cell / UNITS_PER_CELL)
    return image


@lru_cache(maxsize=12)
def _ground(terrain: tuple[Terrain, ...], width: int) -> QImage:
    """It is soft, so one painting is stretched to every size."""
    kinds = np.array(terrain).reshape(-1, width)
    samples = min(64, _GROUND_PIXELS // max(kinds.shape))
    ys, xs = (np.arange(side * samples, dtype=np.float32) / samples for side in kinds.shape)
    rough, blotches = noise(6, 0.35, 0.8).over(xs, ys), noise(5, 2.0, 0.9).over(xs, ys)
    planes = np.empty((3, len(ys), len(xs)), np.float32)
    planes[:] = rgb(_COLOURS[Terrain.PLAINS])[:, None, None]
    wash(planes, "#DCD282", ramp(0, 0.7, blotches) * 0.7)
    wash(planes, "#98B45E", ramp(0, -0.7, blotches) * 0.7)
    for kind, colour in _COLOURS.items():
        if kind is Terrain.PLAINS or kind not in terrain:
            continue
        cover = soften(kinds == kind.value, samples, 0.12) + rough * 0.2
        wash(planes, colour, ramp(0.4, 0.66, cover))
        if kind is Terrain.SWAMP:
            pools, inside = noise(31, 0.3, 0.2).over(xs * 1.3, ys * 3), ramp(0.65, 0.85, cover)
            wash(planes, "#2C4C47", ramp(-0.1, -0.02, pools) * inside)
            wash(planes, "#5FA39F", ramp(0.03, 0.13, pools) * inside)
    planes *= 1 + rough * 0.06
    return image_of(pack(planes))


def _plants(terrain: Terrain, dice: Random) -> Iterator[Plant]:
    def near(down: float, across: float, names: Sequence[str], size: float) -> Plant:
        return down + dice.uniform(-0.04, 0.04), across + dice.uniform(-0.04, 0.04), dice.choice(names), size

    match terrain:
        case Terrain.FOREST:
            oaks, pines = (*("oak-1", "oak-2", "oak-3") * 4, "oak-autumn"), ("pine-1", "pine-2", "pine-3")
            trees = dice.choice((oaks, oaks + pines, oaks + pines * 4))
            for row, down in enumerate((0.34, 0.53, 0.72, 0.9)):
                for across in (0.16, 0.39, 0.61, 0.84) if row % 2 else (0.25, 0.5, 0.75):
                    yield near(down, across, trees, dice.choice((0.9, 1.05)))
        case Terrain.MOUNTAIN:
            side, low = dice.choice((-1, 1)), ("peak-1", "peak-2", "peak-3")
            yield near(0.74, 0.5 + side * 0.04, ("peak-snowy-1", "peak-snowy-2", "peak-snowy-3"), 1.02)
            yield near(0.86, 0.5 - side * 0.22, low, 0.56)
            yield near(0.91, 0.5 + side * 0.24, low, 0.46)
        case Terrain.CRAG:
            yield near(0.88, 0.5, ("crag-1", "crag-2"), 0.98)
        case Terrain.SWAMP:
            for down, across in ((0.36, 0.24), (0.42, 0.76), (0.66, 0.5), (0.86, 0.2), (0.88, 0.8)):
                yield near(down, across, ("reeds",), 1.05)
        case Terrain.PLAINS:
            if dice.random() < 0.16:
                yield near(0.5, 0.5, ("field-1", "field-2", "field-3"), 1.1)
            for _ in range(2):
                yield dice.uniform(0.2, 0.9), dice.uniform(0.15, 0.85), "grass", 1.0
