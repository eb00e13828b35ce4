"""A gold divider that fades toward its ends."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QWidget

from dragons_client.theme.palette import GOLD, faded, gradient


class Rule(QWidget):
    """Horizontal with a lozenge in the middle, or ``vertical`` and plain."""

    def __init__(self, parent: QWidget | None = None, *, vertical: bool = False) -> None:
        super().__init__(parent)
        self._vertical = vertical
        if vertical:
            self.setFixedWidth(1)
        else:
            self.setFixedHeight(7)

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        clear = faded(GOLD, 0)
        if self._vertical:
            painter.fillRect(self.rect(), gradient(0, 0, 0, self.height(), clear, faded(GOLD, 0.45), clear))
            return
        line, middle = faded(GOLD, 0.7), self.width() / 2
        painter.fillRect(
            QRectF(0, 3, self.width(), 1), gradient(0, 0, self.width(), 0, clear, line, line, clear)
        )
        lozenge = QPainterPath()
        corners = ((-5, 3.5), (0, 0.5), (5, 3.5), (0, 6.5))
        lozenge.addPolygon(QPolygonF([QPointF(middle + x, y) for x, y in corners]))
        painter.fillPath(lozenge, GOLD)
