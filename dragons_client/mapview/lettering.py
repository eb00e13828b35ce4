"""Words that stay readable on any terrain: haloed text, and a parchment flag that points at a spot."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPainterPath, QPolygonF

from dragons_client.theme import fonts, palette
from dragons_client.theme.palette import round_pen


def draw_haloed(painter: QPainter, foot: QPointF, text: str) -> None:
    """Text centred above `foot`."""
    font = fonts.font(fonts.BODY, fonts.BOLD)
    letters = QPainterPath()
    letters.addText(foot - QPointF(QFontMetricsF(font).horizontalAdvance(text) / 2, 0), font, text)
    painter.strokePath(letters, round_pen(QColor("#2A1608"), 4.5))
    painter.fillPath(letters, palette.IVORY)


def draw_callout(painter: QPainter, spot: QPointF, gap: float, text: str, within: QRectF) -> None:
    """A label `gap` pixels above a spot, or below it where there is no room."""
    font = fonts.font(fonts.BODY, fonts.BOLD)
    box = QRectF(0, 0, QFontMetricsF(font).horizontalAdvance(text) + 22, 27)
    side = -1 if spot.y() - gap - 44 > within.top() else 1
    box.moveCenter(spot + QPointF(0, side * (gap + 21)))
    box.moveLeft(min(max(box.left(), within.left() + 4), within.right() - box.width() - 4))
    shape, pointer = QPainterPath(), QPainterPath()
    shape.addRoundedRect(box, 4, 4)
    corners = ((-7, gap + 9), (7, gap + 9), (0, gap), (-7, gap + 9))
    pointer.addPolygon(QPolygonF([spot + QPointF(x, side * y) for x, y in corners]))
    shape = shape.united(pointer)
    painter.fillPath(shape.translated(2, 3), palette.faded(palette.BLACK, 0.3))
    painter.fillPath(shape, QColor("#FBF0D2"))
    painter.strokePath(shape, round_pen(palette.INK, 1.3))
    painter.setFont(font)
    painter.setPen(palette.BANNER)
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
