"""The wooden table on which everything lies."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from dragons_client.theme import art


class Tabletop(QWidget):
    """A window's backdrop. Give it a layout, or subclass it."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._wood = QPixmap()

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        if self._wood.size() != self.size() * ratio:
            self._wood = art.picture("table.jpg").scaled(
                self.size() * ratio, mode=Qt.TransformationMode.SmoothTransformation
            )
            self._wood.setDevicePixelRatio(ratio)
        QPainter(self).drawPixmap(0, 0, self._wood)
