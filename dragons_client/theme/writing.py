"""One line of text in a box, for whatever paints itself."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter

LEFT = Qt.AlignmentFlag.AlignLeft
RIGHT = Qt.AlignmentFlag.AlignRight
CENTRE = Qt.AlignmentFlag.AlignHCenter


def cell(box: QRectF, left: float, right: float) -> QRectF:
    """The part of a row between two edges. A negative edge is measured from the row's right end."""
    left, right = (edge if edge >= 0 else box.width() + edge for edge in (left, right))
    return QRectF(box.left() + left, box.top(), right - left, box.height())


def write(
    painter: QPainter, box: QRectF, text: str, font: QFont, colour: QColor, align: Qt.AlignmentFlag = LEFT
) -> int:
    """One line of plain text, cut short where it does not fit. Returns its width."""
    painter.setFont(font)
    painter.setPen(colour)
    shown = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, round(box.width()))
    painter.drawText(box, int(align | Qt.AlignmentFlag.AlignVCenter) | Qt.TextFlag.TextDontClip, shown)
    return painter.fontMetrics().horizontalAdvance(shown)
