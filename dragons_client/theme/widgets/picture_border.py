"""The gold frame around a screen's main picture."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from dragons_client.theme.palette import GOLD, GOLD_DARK, GOLD_LIGHT, WELL, gradient
from dragons_client.theme.widgets.panel import paint_corners

_WIDTH = 4


class PictureBorder(QWidget):
    """Holds ``picture`` and draws the frame over its edges. The mouse passes through the frame."""

    def __init__(self, picture: QWidget, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(_WIDTH, _WIDTH, _WIDTH, _WIDTH)
        layout.addWidget(picture)
        self._gilding = _Gilding(self)
        self._gilding.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._gilding.setGeometry(self.rect())


class _Gilding(QWidget):
    def paintEvent(self, event: QPaintEvent) -> None:
        paint_gilding(QPainter(self), QRectF(self.rect()), 40)


def paint_gilding(painter: QPainter, box: QRectF, corner: float) -> None:
    """Paints the frame just inside ``box``, with fittings ``corner`` pixels large."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    shine = (GOLD_LIGHT, GOLD_DARK, GOLD, GOLD_LIGHT, GOLD_DARK, GOLD)
    for pen in (QPen(WELL, 5), QPen(gradient(0, 0, box.width(), box.height(), *shine), 3)):
        painter.setPen(pen)
        painter.drawRect(box.adjusted(2.5, 2.5, -2.5, -2.5))
    paint_corners(painter, box, corner)
