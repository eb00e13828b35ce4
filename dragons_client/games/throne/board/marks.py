"""What is drawn over the board for one player: the cursor, arrows, warnings and the plaque of a forecast."""

from collections.abc import Sequence
from functools import lru_cache

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QImage, QPainter, QPainterPath, QPen, QPolygonF

from dragons_client.mapview.stamps import blank
from dragons_client.theme import art, fonts, palette
from dragons_client.theme.palette import round_pen

_LINE_HEIGHT = 20


def draw_frame(painter: QPainter, box: QRectF, colour: QColor, width: float) -> None:
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for ink, weight in ((palette.INK, width + 3.5), (palette.IVORY, width + 2), (colour, width)):
        painter.setPen(QPen(ink, weight))
        painter.drawRoundedRect(box, 2, 2)


def draw_brackets(painter: QPainter, box: QRectF) -> None:
    corners, arm = QPainterPath(), box.width() * 0.24
    for corner in (box.topLeft(), box.topRight(), box.bottomLeft(), box.bottomRight()):
        inward = (box.center() - corner) * (2 * arm / box.width())
        corners.addPolygon(
            QPolygonF([corner + QPointF(inward.x(), 0), corner, corner + QPointF(0, inward.y())])
        )
    painter.strokePath(corners, round_pen(palette.INK, 5.5))
    painter.strokePath(corners, round_pen(palette.IVORY, 3))


def draw_arrow(painter: QPainter, boxes: Sequence[QRectF], colour: QColor, *, dashed: bool = False) -> None:
    """Through the squares' middles, but short of both ends, whose troops must stay readable."""
    side, points = boxes[0].width(), [box.center() for box in boxes]
    first, last = QLineF(points[0], points[1]), QLineF(points[-1], points[-2])
    first.setLength(side * (0.48 if first.dy() > 0 else 0.2))
    last.setLength(side * (0.48 if last.dy() > 0 else 0.15))
    back = (last.p2() - last.p1()) * (side * 0.2 / last.length())
    across, neck = QPointF(-back.y(), back.x()), last.p2() + back * 1.4
    shaft, head = QPainterPath(), QPainterPath()
    shaft.addPolygon(QPolygonF([first.p2(), *points[1:-1], neck]))
    head.addPolygon(QPolygonF([last.p2(), neck + across * 0.9, neck - across * 0.9, last.p2()]))
    width = max(2.5, side * (0.07 if dashed else 0.11))
    pen = round_pen(colour, width)
    if dashed:
        pen.setDashPattern([1.6, 2.2])
    painter.strokePath(shaft, round_pen(palette.INK, width + 3))
    painter.strokePath(head, round_pen(palette.INK, 3))
    painter.strokePath(shaft, pen)
    painter.fillPath(head, colour)


def corner_of(box: QRectF) -> QRectF:
    """Where a square's small disc lies."""
    side = max(12.0, box.width() * 0.4)
    return QRectF(box.right() - side, box.top(), side, side)


def draw_disc(painter: QPainter, box: QRectF, icon: str, ground: QColor, ink: QColor | None) -> None:
    disc = corner_of(box)
    painter.setPen(QPen(palette.INK, 1.3))
    painter.setBrush(ground)
    painter.drawEllipse(disc)
    art.paint_icon(painter, icon, disc.adjusted(2, 2, -2, -2), ink)


@lru_cache(maxsize=16)
def plaque(lines: tuple[str, ...], headline: str, ratio: float) -> QImage:
    """A slip of parchment, whose first line is in the colour ``headline``."""
    faces = [
        fonts.font(fonts.SUBHEADING, fonts.BOLD),
        *[fonts.font(fonts.LABEL, fonts.SEMIBOLD)] * len(lines),
    ]
    width = (
        max(QFontMetricsF(face).horizontalAdvance(line) for face, line in zip(faces, lines, strict=False))
        + 22
    )
    height = len(lines) * _LINE_HEIGHT + 12
    with blank(width + 6, height + 6, ratio) as (image, painter):
        box = QRectF(-width / 2, -height / 2, width, height)
        painter.fillRect(box.translated(2, 3), palette.faded(palette.BLACK, 0.3))
        painter.setPen(QPen(palette.INK, 1.3))
        painter.setBrush(QColor("#FBF0D2"))
        painter.drawRoundedRect(box, 4, 4)
        for row, line in enumerate(lines):
            painter.setFont(faces[row])
            painter.setPen(palette.INK if row else QColor(headline))
            place = QRectF(box.left(), box.top() + 1 + row * _LINE_HEIGHT, width, _LINE_HEIGHT + 12)
            painter.drawText(place, Qt.AlignmentFlag.AlignCenter, line)
    return image


def place_beside(image: QImage, box: QRectF, within: QRectF, *, below: bool = False) -> QRectF:
    """Above a square or below it, as wanted if there is room."""
    place = QRectF(QPointF(), image.deviceIndependentSize())
    gap = (box.height() + place.height()) / 2 + 6
    fits_above = box.top() - place.height() - 6 >= within.top()
    fits_below = box.bottom() + place.height() + 6 <= within.bottom()
    place.moveCenter(box.center() + QPointF(0, gap if (below and fits_below) or not fits_above else -gap))
    place.moveLeft(round(max(within.left(), min(place.left(), within.right() - place.width()))))
    place.moveTop(round(place.top()))
    return place
