"""Landmarks on the chart: engraved figures, each with stars at its points."""

from cmath import rect
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from math import tau
from random import Random

from PySide6.QtCore import QLineF, Qt
from PySide6.QtGui import QBrush, QImage, QPainter, QPen

from dragons_client.games.skysiege.sky.baking import blank, paint_star, painting, point, square
from dragons_client.mapview.sprites import Sprite
from dragons_client.theme import art
from dragons_client.theme.palette import GOLD, GOLD_LIGHT, faded
from shared.games.skysiege.sky_map import SkyMap

RADIUS = 135
_FIGURES = ("dragon", "emblems/crown", "emblems/key", "ship", "emblems/chalice", "wing", "emblems/anchor")
_STARS = 7


@lru_cache(maxsize=2)
def constellations(sky: SkyMap) -> list[tuple[str, complex]]:
    """They lie between the orbits, where there is room."""
    dice, found = Random(sky.title), list[tuple[str, complex]]()
    orbits = {site.orbit for site in sky.sites if not site.around}
    for _ in range(600):
        middle = complex(dice.uniform(-1, 1), dice.uniform(-1, 1)) * (sky.reach - 1.4 * RADIUS)
        clear = abs(middle) > 600 and all(abs(abs(middle) - orbit) > RADIUS for orbit in orbits)
        if clear and all(abs(middle - other) > 680 for _, other in found):
            found.append((_FIGURES[len(found) % len(_FIGURES)], middle))
    return found


def warm_constellations(scale: float) -> Iterator[object]:
    return (engraving(figure, scale) for figure in _FIGURES)


@lru_cache(maxsize=len(_FIGURES))
def engraving(figure: str, scale: float) -> Sprite:
    """An icon's outline, hatched."""
    shape = art.pixmap(figure, round(2 * RADIUS * scale), GOLD).toImage()
    result, corner = blank(square(RADIUS + 10), scale), -shape.width() // 2
    with painting(result, 1) as painter:
        for x, y in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            painter.drawImage(corner + x, corner + y, shape)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.fillRect(square(shape.width()), faded(GOLD, 0.3))
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOut)
        painter.setOpacity(0.88)
        painter.drawImage(corner, corner, shape)
        painter.setOpacity(1)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOver)
        hatching = shape.copy()
        with QPainter(hatching) as hatcher:
            hatcher.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
            hatcher.fillRect(hatching.rect(), _lines())
        painter.drawImage(corner, corner, hatching)
    stars = [_furthest(shape, rect(1, tau * step / _STARS + 0.5)) for step in range(_STARS)]
    with painting(result, scale) as painter:
        painter.setPen(QPen(faded(GOLD_LIGHT, 0.16), 0))
        painter.drawLines([QLineF(point(start), point(end)) for start, end in pairwise(stars)])
        for number, star in enumerate(stars):
            paint_star(painter, star, 5 + 2 * (number % 3), faded(GOLD_LIGHT, 0.6))
    return result


def _lines() -> QBrush:
    tile = QImage(5, 5, QImage.Format.Format_ARGB32_Premultiplied)
    tile.fill(Qt.GlobalColor.transparent)
    for step in range(5):
        tile.setPixelColor(step, 4 - step, faded(GOLD, 0.16))
    return QBrush(tile)


def _furthest(shape: QImage, way: complex) -> complex:
    """The last of the figure, going that way from its middle."""
    for distance in range(RADIUS - 2, 0, -3):
        spot = (way * distance / RADIUS + 1 + 1j) * (shape.width() - 1) / 2
        if shape.pixelColor(int(spot.real), int(spot.imag)).alpha() > 128:
            return way * distance
    return 0
