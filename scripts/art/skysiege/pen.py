"""Inked shapes through points that are complex numbers, and the sheets of square cells that hold them."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QBrush, QColor, QGradient, QImage, QPainter, QPainterPath, QPen, QRadialGradient

from dragons_client.theme.palette import faded, mix

INK = "#190b14"
Paint = str | QColor | QGradient
Drawing = Callable[[QPainter], None]


def at(point: complex) -> QPointF:
    return QPointF(point.real, point.imag)


def blend(start: str, end: str, share: float) -> str:
    return mix(QColor(start), QColor(end), share).name()


def polygon(points: Sequence[complex], closed: bool = True) -> QPainterPath:
    path = QPainterPath(at(points[0]))
    for point in points[1:]:
        path.lineTo(at(point))
    if closed:
        path.closeSubpath()
    return path


def curve(points: Sequence[complex], closed: bool = True) -> QPainterPath:
    """Rounds each corner off, but for a point that is given twice."""
    ring = [points[-1], *points, points[0]] if closed else [points[0], *points, points[-1]]
    path = QPainterPath(at((ring[0] + ring[1]) / 2))
    for corner, following in pairwise(ring[1:]):
        path.quadTo(at(corner), at((corner + following) / 2))
    return path


def mirrored(half: Sequence[complex]) -> list[complex]:
    return [*half, *(point.conjugate() for point in reversed(half))]


def disc(centre: complex, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(at(centre), radius, radius)
    return path


def thorn(root: complex, tip: complex, width: float, bend: float = 0.0) -> QPainterPath:
    side = (tip - root) / abs(tip - root) * 1j * width
    middle = (root + tip) / 2 + (tip - root) * 1j * bend
    path = QPainterPath(at(root + side))
    path.quadTo(at(middle + side), at(tip))
    path.quadTo(at(middle - side), at(root - side))
    path.closeSubpath()
    return path


def radial(centre: complex, radius: float, *colours: str | QColor) -> QRadialGradient:
    result = QRadialGradient(at(centre), radius)
    for index, colour in enumerate(colours):
        result.setColorAt(index / (len(colours) - 1), QColor(colour))
    return result


def fill(painter: QPainter, path: QPainterPath, paint: Paint, ink: float = 0.0) -> None:
    painter.fillPath(path, _brush(paint))
    if ink:
        stroke(painter, path, INK, ink)


def stroke(painter: QPainter, path: QPainterPath, paint: Paint, width: float) -> None:
    pen = QPen(_brush(paint), width, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
    painter.strokePath(path, pen)


def glow(painter: QPainter, centre: complex, radius: float, colour: str, strength: float = 1.0) -> None:
    shades = (faded(QColor(colour), strength * share) for share in (1, 0.62, 0.28, 0.08, 0))
    fill(painter, disc(centre, radius), radial(centre, radius, *shades))


def drawn(drawing: Drawing, pixels: int, reach: float) -> QImage:
    """A square with 0 in its middle, and ``reach`` from there to each edge."""
    image = blank(pixels, pixels)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(pixels / 2, pixels / 2)
        painter.scale(pixels / 2 / reach, pixels / 2 / reach)
        drawing(painter)
    return image


def blank(width: int, height: int) -> QImage:
    image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    return image


def sheet(cells: Sequence[QImage]) -> QImage:
    side = cells[0].height()
    image = blank(side * len(cells), side)
    with QPainter(image) as painter:
        for index, cell in enumerate(cells):
            painter.drawImage(index * side, 0, cell)
    return image


def aura(image: QImage, colour: str, spread: int, layers: int) -> QImage:
    """A blurred silhouette, the denser for more layers."""
    smooth, keep = Qt.TransformationMode.SmoothTransformation, Qt.AspectRatioMode.KeepAspectRatio
    blurred = image
    for shrink in (spread, spread * 0.7):
        blurred = blurred.scaled(image.size() / shrink, keep, smooth).scaled(image.size(), keep, smooth)
    result = blank(image.width(), image.height())
    with QPainter(result) as painter:
        for _ in range(layers):
            painter.drawImage(0, 0, blurred)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.fillRect(result.rect(), QColor(colour))
    return result


def _brush(paint: Paint) -> QBrush:
    return QBrush(QColor(paint)) if isinstance(paint, str) else QBrush(paint)
