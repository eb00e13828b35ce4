"""The count before a live game goes on. The server keeps it."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from dragons_client.theme import fonts, palette

_COUNT_SIDE = 150


class CountIn(QWidget):
    """3, 2, 1, over the table. The mouse passes through it."""

    counted = Signal()

    def __init__(self, frame: QWidget) -> None:
        super().__init__(frame)
        self.setObjectName("count_in")
        self.setFixedSize(_COUNT_SIDE, _COUNT_SIDE)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.figure = 0
        self._next = QTimer(self, singleShot=True)
        self._next.timeout.connect(lambda: self.show_seconds(self.figure - 1))
        self.hide()

    def show_seconds(self, seconds: float) -> None:
        before, self.figure = self.figure, math.ceil(seconds)
        self._next.stop()
        self.setVisible(self.figure > 0)
        if self.figure > 1:
            self._next.start(round((seconds - self.figure + 1) * 1000))
        if self.figure not in (0, before):
            self.setAccessibleName(self.tr("Play begins in {n}").format(n=self.figure))
            self.update()
            self.counted.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(_COUNT_SIDE / 2, _COUNT_SIDE / 2)
        painter.setBrush(palette.faded(palette.WELL, 0.9))
        painter.setPen(QPen(palette.gilding(-72, 72), 4))
        painter.drawEllipse(QPointF(), 71, 71)
        painter.setBrush(palette.faded(palette.BANNER, 0.55))
        painter.setPen(QPen(palette.GOLD_DARK, 1))
        painter.drawEllipse(QPointF(), 63, 63)
        painter.setFont(fonts.font(78, fonts.BOLD))
        painter.setPen(palette.IVORY)
        painter.drawText(QRectF(-60, -68, 120, 110), Qt.AlignmentFlag.AlignCenter, str(self.figure))
        painter.setFont(fonts.font(fonts.LABEL))
        painter.setPen(palette.GOLD_LIGHT)
        painter.drawText(QRectF(-60, 24, 120, 22), Qt.AlignmentFlag.AlignCenter, self.tr("Get ready"))
