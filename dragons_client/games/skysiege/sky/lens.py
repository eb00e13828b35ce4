"""Where the sky falls on the screen, and the baking of sprites.

Sprites are baked at the screen's own scale and stamped on whole device pixels, which is Qt's fastest path.
"""

from cmath import rect
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from math import ceil, floor, tau

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPolygonF, QRadialGradient

from dragons_client.games.skysiege.figures.stamps import inked_box
from dragons_client.mapview.sprites import Sprite
from dragons_client.theme.palette import faded


@dataclass(frozen=True, slots=True)
class Lens:
    """Its painter works in device pixels."""

    painter: QPainter
    scale: float
    """Device pixels to a unit of sky."""
    ratio: float
    """And to a logical pixel."""
    sun: complex
    width: int
    height: int
    beat: float
    """The tick by which ornaments move. It stands still for a player who wants less motion."""

    def at(self, place: complex) -> complex:
        return self.sun + place * self.scale

    def sees(self, place: complex, margin: float) -> bool:
        spot, room = self.sun + place * self.scale, margin * self.scale
        return -room < spot.real < self.width + room and -room < spot.imag < self.height + room

    def put(self, art: Sprite, place: complex, opacity: float = 1) -> None:
        self.stamp(art, self.sun + place * self.scale, opacity)

    def stamp(self, art: Sprite, spot: complex, opacity: float = 1) -> None:
        if opacity < 1:
            self.painter.setOpacity(opacity)
        self.painter.drawImage(round(spot.real) + art.left, round(spot.imag) + art.top, art.image)
        if opacity < 1:
            self.painter.setOpacity(1)

    def put_risen(self, art: Sprite, place: complex, share: float) -> None:
        """That share of its height, from the foot."""
        spot = self.at(place)
        hidden = min(round(art.image.height() * (1 - share)), art.image.height() - 1)
        left, top = round(spot.real) + art.left, round(spot.imag) + art.top + hidden
        self.painter.drawImage(left, top, art.image, 0, hidden, -1, -1)


def blank(box: QRectF, scale: float) -> Sprite:
    """A clear sprite that covers ``box``, which lies round its origin."""
    size = ceil(box.width() * scale) + 1, ceil(box.height() * scale) + 1
    image = QImage(*size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    return Sprite(image, floor(box.left() * scale), floor(box.top() * scale))


@contextmanager
def painting(art: Sprite, scale: float) -> Iterator[QPainter]:
    """A painter with no pen, in units from the sprite's origin."""
    with QPainter(art.image) as painter:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        painter.translate(-art.left, -art.top)
        painter.scale(scale, scale)
        painter.setPen(Qt.PenStyle.NoPen)
        yield painter


def paste(painter: QPainter, art: Sprite, place: complex, size: float = 1) -> None:
    """Draws a sprite of the painter's own scale into another, times ``size``."""
    transform = painter.transform()
    spot = transform.map(point(place))
    painter.resetTransform()
    left, top = round(spot.x()) + art.left * size, round(spot.y()) + art.top * size
    painter.drawImage(QRectF(left, top, art.image.width() * size, art.image.height() * size), art.image)
    painter.setTransform(transform)


def trimmed(art: Sprite) -> Sprite:
    """Without its clear margins, which cost nearly as much to paint as the rest."""
    box = inked_box(art.image)
    return Sprite(art.image.copy(box), art.left + box.left(), art.top + box.top())


def tinted(art: Sprite, colour: QColor) -> Sprite:
    result = Sprite(art.image.copy(), art.left, art.top)
    with QPainter(result.image) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
        painter.fillRect(result.image.rect(), colour)
    return result


def paint_glow(painter: QPainter, place: complex, radius: float, colour: QColor) -> None:
    light = QRadialGradient(point(place), radius)
    for stop, share in ((0, 1), (0.25, 0.65), (0.6, 0.18), (1, 0)):
        light.setColorAt(stop, faded(colour, share * colour.alphaF()))
    painter.fillRect(square(radius, place), light)


def paint_star(painter: QPainter, place: complex, radius: float, colour: QColor) -> None:
    lengths = (1, 0.2, 0.5, 0.2) * 4
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    corners = [place + rect(radius * length, tau * step / 16) for step, length in enumerate(lengths)]
    painter.drawPolygon(QPolygonF([point(corner) for corner in corners]))


def point(place: complex) -> QPointF:
    return QPointF(place.real, place.imag)


def square(radius: float, middle: complex = 0) -> QRectF:
    return QRectF(middle.real - radius, middle.imag - radius, 2 * radius, 2 * radius)
