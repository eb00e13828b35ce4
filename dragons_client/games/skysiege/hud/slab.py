"""A panel over the sky. It is opaque, so that it is not painted again with each of the sky's frames."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from dragons_client.theme import palette
from dragons_client.theme.widgets import paint_panel


class Slab(QWidget):
    def __init__(self, sky: QWidget, name: str) -> None:
        super().__init__(sky)
        self.sky = sky
        self.setObjectName(name)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setCursor(Qt.CursorShape.ArrowCursor)
        self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), palette.PANEL_BOTTOM)
            paint_panel(painter, self.rect(), ornate=True)
