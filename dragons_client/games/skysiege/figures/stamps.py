"""Blits the cells of the sheets in ``resources/art/skysiege/``, each scaled and turned once and kept."""

from collections import OrderedDict
from collections.abc import Iterator
from math import degrees, tau
from typing import NamedTuple, Self

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap, QTransform

from dragons_client.theme import art
from shared.games.skysiege.names import BREEDS, TEAMS

MOST_BYTES = 48_000_000
_ANGLES = 72


class Cell(NamedTuple):
    sheet: str
    number: int = 0
    tint: str = ""
    """The colour of its silhouette, if that is all that is wanted."""


class _Kept:
    """The pictures that were last wanted, up to ``MOST_BYTES``."""

    def __init__(self) -> None:
        self._pictures: OrderedDict[tuple[Cell, int, int], QPixmap] = OrderedDict()
        self.bytes = 0

    def picture(self, cell: Cell, pixels: int, angle: int = 0) -> QPixmap:
        key = (cell, pixels, angle)
        if key in self._pictures:
            self._pictures.move_to_end(key)
            return self._pictures[key]
        made = _turned(self.picture(cell, pixels), angle) if angle else _cut(cell, pixels)
        self._pictures[key] = made
        self.bytes += 4 * pixels**2
        while self.bytes > MOST_BYTES:
            (_, side, _), _ = self._pictures.popitem(last=False)
            self.bytes -= 4 * side**2
        return made


KEPT = _Kept()


def warm_figures() -> Iterator[object]:
    """Reads one sheet at each step, so that none is read in the middle of a fight."""
    dragons = (f"{breed}-{team}" for breed in BREEDS for team in TEAMS)
    return map(_sheet, ("marks", "shots", "rims", "blast", "relics", *dragons))


def _sheet(name: str) -> QPixmap:
    return art.picture(f"skysiege/{name}.webp")


def _cut(cell: Cell, pixels: int) -> QPixmap:
    sheet = _sheet(cell.sheet)
    side = sheet.height()
    result = sheet.copy(cell.number * side, 0, side, side)
    result = result.scaledToHeight(pixels, Qt.TransformationMode.SmoothTransformation)
    if cell.tint:
        with QPainter(result) as painter:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
            painter.fillRect(result.rect(), QColor(cell.tint))
    return result


def _turned(picture: QPixmap, angle: int) -> QPixmap:
    result, half = QPixmap(picture.size()), picture.width() / 2
    result.fill(Qt.GlobalColor.transparent)
    with QPainter(result) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.translate(half, half)
        painter.rotate(angle * 360 / _ANGLES)
        painter.drawPixmap(QPointF(-half, -half), picture)
    return result


class Stamper:
    """Takes places and sizes in sky units, and for as long as it is open paints in the device's pixels."""

    def __init__(self, painter: QPainter) -> None:
        self._painter = painter
        sky = painter.deviceTransform()
        self._zoom, self._origin = sky.m11(), complex(sky.dx(), sky.dy())

    def __enter__(self) -> Self:
        painter = self._painter
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        self._plain = painter.deviceTransform().inverted()[0] * painter.transform()
        painter.setTransform(self._plain)
        return self

    def __exit__(self, *_: object) -> None:
        self._painter.restore()

    def stamp(self, cell: Cell, place: complex, size: float, opacity: float = 1, heading: float = 0) -> None:
        """The quickest way, for what comes in few sizes."""
        pixels = int(size * self._zoom / 2) * 2 + 2
        picture = KEPT.picture(cell, pixels, round(heading / tau * _ANGLES) % _ANGLES)
        place = place * self._zoom + self._origin
        self._painter.setOpacity(opacity)
        self._painter.drawPixmap(round(place.real - pixels / 2), round(place.imag - pixels / 2), picture)

    def turn(
        self,
        cell: Cell,
        place: complex,
        size: float,
        opacity: float = 1,
        heading: float = 0,
        scale: float = 1,
    ) -> None:
        """At the exact place and heading."""
        pixels, painter = int(size * self._zoom) + 1, self._painter
        place = place * self._zoom + self._origin
        placing = QTransform().translate(place.real, place.imag).rotate(degrees(heading))
        painter.setTransform(placing.scale(scale, scale), True)
        painter.setOpacity(opacity)
        painter.drawPixmap(QPointF(-pixels / 2, -pixels / 2), KEPT.picture(cell, pixels))
        painter.setTransform(self._plain)

    def swell(self, cell: Cell, place: complex, size: float, opacity: float = 1) -> None:
        """For what is large and soft, and of a new size in each frame."""
        picture, side = KEPT.picture(cell, 192), size * self._zoom
        place = place * self._zoom + self._origin - complex(side, side) / 2
        self._painter.setOpacity(opacity)
        self._painter.drawPixmap(QRectF(place.real, place.imag, side, side), picture, picture.rect())
