"""A card of parchment, for what is written down: a mission, a spell, a letter."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QRadialGradient
from PySide6.QtWidgets import QWidget

from dragons_client.theme import palette


class Parchment(QWidget):
    """Give it a layout, and give its labels ``colour=palette.INK`` or ``palette.INK_DIM``."""

    def paintEvent(self, event: QPaintEvent) -> None:
        box = QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
        paper = QRadialGradient(box.center(), max(box.width(), box.height()) * 0.68)
        paper.setColorAt(0, QColor("#F5E8C4"))
        paper.setColorAt(1, QColor("#D9BF8A"))
        painter = QPainter(self)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(palette.GOLD_DARK)
        painter.setBrush(paper)
        painter.drawRoundedRect(box, 3, 3)
