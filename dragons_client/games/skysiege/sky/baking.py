"""Bakes sprites at the screen's own scale, so that a lens stamps them by Qt's fastest path."""

from cmath import rect
from collections.abc import Iterator
from contextlib import contextmanager
from math import ceil, floor, tau

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPolygonF, QRadialGradient

from dragons_client.games.skysiege.figures.stamps import inked_box
from dragons_client.mapview.sprites import Sprite
from dragons_client.theme.palette import faded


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
