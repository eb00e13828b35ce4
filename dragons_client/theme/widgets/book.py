"""An open book of two illuminated pages, and the inks that are used in it."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPen, QPixmap, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QWidget

from dragons_client.theme import palette
from dragons_client.theme.palette import faded, gradient
from dragons_client.theme.widgets import Label
from dragons_client.theme.widgets.panel import paint_corners
from dragons_client.theme.widgets.roll import Roll

RED_INK = palette.BANNER
GREEN_INK = QColor("#2F5E1E")
BLUE_INK = QColor("#24508F")

_LEATHER = QColor("#4E150E")
_PAPER = QColor("#F3E5BF")
_AGED = QColor("#D8BC84")
_SMALLEST = (960, 540)
_MARGIN = 46


class Book(QWidget):
    """In a larger window, the writing grows with the pages."""

    def __init__(self, left: QWidget, right: QWidget) -> None:
        super().__init__()
        self._zoom = 1.0
        self._paper = QPixmap()
        # The window must be free to shrink again after the writing has grown.
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        pages = QHBoxLayout(self)
        pages.setContentsMargins(_MARGIN + 6, 28, _MARGIN + 6, 32)
        pages.setSpacing(2 * _MARGIN - 12)
        for page in (left, right):
            page.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            pages.addWidget(page, 1)
        self._sizes = [(label, label.font().pixelSize()) for label in self.findChildren(Label)]

    def resizeEvent(self, event: QResizeEvent) -> None:
        room = min(self.width() / _SMALLEST[0], self.height() / _SMALLEST[1])
        zoom = max(1.0, min(1.6, int(room * 8 - 0.5) / 8))
        if zoom == self._zoom:
            return
        self._zoom = zoom
        for label, size in self._sizes:
            font = label.font()
            font.setPixelSize(round(size * zoom))
            label.setFont(font)
        for roll in self.findChildren(Roll):
            roll.set_zoom(zoom)

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        if self._paper.size() != self.size() * ratio:
            self._paper = QPixmap(self.size() * ratio)
            self._paper.setDevicePixelRatio(ratio)
            self._paper.fill(Qt.GlobalColor.transparent)
            with QPainter(self._paper) as painter:
                _paint_book(painter, QRectF(self.rect()))
        QPainter(self).drawPixmap(0, 0, self._paper)


def _paint_book(painter: QPainter, box: QRectF) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(palette.GOLD_DARK, 1.5))
    painter.setBrush(gradient(0, 0, 0, box.height(), _LEATHER, _LEATHER.darker(150)))
    painter.drawRoundedRect(box.adjusted(1, 1, -1, -1), 6, 6)
    paint_corners(painter, box, 40)
    for side in (1, -1):
        painter.save()
        painter.translate(box.center().x(), 0)
        painter.scale(side, 1)
        _paint_page(painter, box.width() / 2 - 16, box.height())
        painter.restore()


def _paint_page(painter: QPainter, width: float, height: float) -> None:
    """The right-hand page, from the spine at x = 0."""
    paper = gradient(0, 0, width, 0, _AGED.darker(165), _AGED)
    for at, colour in ((0.025, _AGED), (0.11, _PAPER), (0.8, _PAPER)):
        paper.setColorAt(at, colour)
    for leaf in (6, 4, 2, 0):
        edge, foot = width + leaf, height - 13 + leaf / 2
        page = QPainterPath(QPointF(0, 16))
        page.cubicTo(30, 5, 90, 8, edge, 10 + leaf)
        page.lineTo(edge, foot)
        page.cubicTo(90, foot - 2, 30, foot - 5, 0, foot + 5)
        page.closeSubpath()
        painter.setPen(QPen(faded(palette.INK_DIM, 0.6), 0.7))
        painter.setBrush(paper)
        painter.drawPath(page)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    frame = QRectF(26, 21, width - 50, height - 46)
    for colour, inset, weight in ((palette.GOLD_DARK, 0, 1.6), (faded(RED_INK, 0.6), 3.5, 0.7)):
        painter.setPen(QPen(colour, weight))
        painter.drawRect(frame.adjusted(inset, inset, -inset, -inset))
    _paint_vine(painter, frame.right() + 11, frame.top(), frame.bottom())
    painter.setPen(QPen(palette.GOLD_DARK, 1))
    for corner in (frame.topLeft(), frame.topRight(), frame.bottomLeft(), frame.bottomRight()):
        for colour, radius in ((palette.GOLD, 6.0), (BLUE_INK, 3.2)):
            painter.setBrush(colour)
            painter.drawEllipse(corner, radius, radius)


def _paint_vine(painter: QPainter, x: float, top: float, bottom: float) -> None:
    bends = int((bottom - top) // 24)
    step = (bottom - top) / max(1, bends)
    for bend in range(bends):
        y, side = top + bend * step, 1 if bend % 2 else -1
        stem = QPainterPath(QPointF(x, y))
        stem.quadTo(x + side * 9, y + step / 2, x, y + step)
        painter.strokePath(stem, QPen(palette.GOLD_DARK, 1.1))
        leaf = QPainterPath(QPointF(x + side * 3, y + 6))
        leaf.quadTo(x - side * 8, y + 5, x - side * 6, y + 18)
        leaf.quadTo(x + side * 3, y + 17, x + side * 3, y + 6)
        painter.fillPath(leaf, faded((GREEN_INK, RED_INK, GREEN_INK, BLUE_INK)[bend % 4], 0.85))
