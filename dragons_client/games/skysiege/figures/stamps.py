"""Blits the cells of the sheets in ``resources/art/skysiege/``, each scaled and turned once and kept."""

from collections import OrderedDict
from collections.abc import Iterable, Iterator
from math import cos, sin, tau
from typing import NamedTuple, Self

import numpy as np
from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPixmap, QTransform

from dragons_client.theme import art

_ANGLES = 48
_WARMED_A_STEP = 12
_SWELLING_PIXELS = 192
_WORTH_TRIMMING = 3000
"""In pixels."""
_UNSEEN = 6
"""An opacity, of 255."""


class Cell(NamedTuple):
    sheet: str
    number: int = 0
    tint: str = ""
    """The colour of its silhouette, if that is all that is wanted."""


class Stamp(NamedTuple):
    """A cell without its empty margins, which would cost as much to paint as the rest."""

    picture: QPixmap
    left: int
    top: int
    """From the cell's middle."""
    bytes: int


class Kept:
    """The stamps that were last wanted, up to ``most_bytes``."""

    def __init__(self, most_bytes: int) -> None:
        self._most_bytes = most_bytes
        self._stamps: OrderedDict[tuple[Cell, int, int], Stamp] = OrderedDict()
        self.bytes = 0

    def stamp(self, cell: Cell, pixels: int, angle: int = 0) -> Stamp:
        key = (cell, pixels, angle)
        if found := self._stamps.get(key):
            self._stamps.move_to_end(key)
            return found
        made = _turned(self.stamp(cell, pixels), angle) if angle else _upright(cell, pixels)
        self._stamps[key] = made
        self.bytes += made.bytes
        while self.bytes > self._most_bytes:
            self.bytes -= self._stamps.popitem(last=False)[1].bytes
        return made


_KEPT = Kept(44_000_000)


def warm_sheets() -> Iterator[object]:
    """Reads one at each step, so that none is read in the middle of a fight."""
    return map(_sheet, ("marks", "shots", "rims", "blast", "relics"))


def kept(cell: Cell, pixels: float, angle: int = 0) -> Stamp:
    return _KEPT.stamp(cell, int(pixels / 2) * 2 + 2, angle)


def warm_turns(cell: Cell, pixels: float, *, rough: bool = False) -> Iterator[object]:
    """Keeps it at every angle, or at those that ``roughly`` gives, a few at each step."""
    angles = range(0, _ANGLES, 2 if rough else 1)
    for first in range(0, len(angles), _WARMED_A_STEP):
        yield [kept(cell, pixels, angle) for angle in angles[first : first + _WARMED_A_STEP]]


def picture_of(cell: Cell, pixels: int) -> QPixmap:
    sheet = _sheet(cell.sheet)
    side = sheet.height()
    result = sheet.copy(cell.number * side, 0, side, side)
    result = result.scaledToHeight(pixels, Qt.TransformationMode.SmoothTransformation)
    if cell.tint:
        with QPainter(result) as painter:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
            painter.fillRect(result.rect(), QColor(cell.tint))
    return result


def _sheet(name: str) -> QPixmap:
    return art.picture(f"skysiege/{name}.webp")


def inked_box(image: QImage, unseen: int = 0) -> QRect:
    """Round all that is more opaque than ``unseen``."""
    width, height = image.width(), image.height()
    alpha = image.convertToFormat(QImage.Format.Format_Alpha8)
    seen = np.frombuffer(alpha.constBits(), np.uint8).reshape(height, -1)[:, :width] > unseen
    columns, rows = seen.max(axis=0), seen.max(axis=1)
    left, top = int(columns.argmax()), int(rows.argmax())
    return QRect(
        left, top, width - left - int(columns[::-1].argmax()), height - top - int(rows[::-1].argmax())
    )


def _upright(cell: Cell, pixels: int) -> Stamp:
    return _trimmed(picture_of(cell, pixels), -(pixels // 2), -(pixels // 2))


def _trimmed(picture: QPixmap, left: int, top: int) -> Stamp:
    box = inked_box(picture.toImage(), _UNSEEN)
    return Stamp(picture.copy(box), left + box.left(), top + box.top(), 4 * box.width() * box.height())


def _turned(stamp: Stamp, angle: int) -> Stamp:
    turning = QTransform().rotate(angle * 360 / _ANGLES)
    box = turning.mapRect(stamp.picture.rect().translated(stamp.left, stamp.top))
    result = QPixmap(box.size())
    result.fill(Qt.GlobalColor.transparent)
    with QPainter(result) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.setTransform(turning * QTransform.fromTranslate(-box.left(), -box.top()))
        painter.drawPixmap(stamp.left, stamp.top, stamp.picture)
    if box.width() * box.height() > _WORTH_TRIMMING:
        return _trimmed(result, box.left(), box.top())
    return Stamp(result, box.left(), box.top(), 4 * box.width() * box.height())


def roughly(heading: float) -> float:
    """For what is too soft or brief to be worth keeping at every angle."""
    return round(heading / tau * _ANGLES / 2) * 2 * tau / _ANGLES


class Stamper:
    """Takes places and sizes in sky units, and for as long as it is open paints in the device's pixels."""

    def __init__(self, painter: QPainter) -> None:
        self._painter = painter
        sky = painter.deviceTransform()
        self._zoom, self._origin = sky.m11(), complex(sky.dx(), sky.dy())
        self._plain = sky.inverted()[0] * painter.transform()
        self._opacity = painter.opacity()

    def __enter__(self) -> Self:
        self._painter.save()
        self._painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        self._painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        self._painter.setTransform(self._plain)
        return self

    def __exit__(self, *_: object) -> None:
        self._painter.restore()

    def stamp(self, cell: Cell, place: complex, size: float, opacity: float = 1, heading: float = 0) -> None:
        """The quickest way, for what comes in few sizes."""
        angle = round(heading * (_ANGLES / tau)) % _ANGLES if heading else 0
        picture, left, top, _ = kept(cell, size * self._zoom, angle)
        place = place * self._zoom + self._origin
        self._fade(opacity)
        self._painter.drawPixmap(int(place.real) + left, int(place.imag) + top, picture)

    def strew(self, cell: Cell, places: Iterable[complex], size: float, opacity: float = 1) -> None:
        """Stamps one cell, upright, at each."""
        picture, left, top, _ = kept(cell, size * self._zoom)
        self._fade(opacity)
        for place in places:
            place = place * self._zoom + self._origin
            self._painter.drawPixmap(int(place.real) + left, int(place.imag) + top, picture)

    def turn(
        self,
        cell: Cell,
        place: complex,
        size: float,
        opacity: float = 1,
        heading: float = 0,
        scale: float = 1,
    ) -> None:
        """At the exact place and heading. Dragons turn too often to gain by being kept turned."""
        picture, left, top, _ = kept(cell, size * self._zoom)
        place, painter = place * self._zoom + self._origin, self._painter
        along, across = scale * cos(heading), scale * sin(heading)
        painter.setTransform(QTransform(along, across, -across, along, place.real, place.imag), True)
        self._fade(opacity)
        # Turning reads across the rows, which is far quicker from a copy that is still in the CPU's cache.
        painter.drawPixmap(left, top, picture.copy())
        painter.setTransform(self._plain)

    def swell(self, cell: Cell, place: complex, size: float, opacity: float = 1) -> None:
        """For what is large and soft, and of a new size in each frame."""
        picture, left, top, _ = _KEPT.stamp(cell, _SWELLING_PIXELS)
        scale = size * self._zoom / _SWELLING_PIXELS
        corner = place * self._zoom + self._origin + complex(left, top) * scale
        box = QRectF(corner.real, corner.imag, picture.width() * scale, picture.height() * scale)
        self._fade(opacity)
        self._painter.drawPixmap(box, picture, picture.rect())

    def _fade(self, opacity: float) -> None:
        if opacity != self._opacity:
            self._opacity = opacity
            self._painter.setOpacity(opacity)
