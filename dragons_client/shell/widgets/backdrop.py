"""Baked pictures that fill whatever room they get, and the atlas behind every page before a game."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QVBoxLayout, QWidget

from dragons_client.theme import art, palette
from dragons_client.theme.widgets import PictureBorder, paint_panel


class Picture(QWidget):
    """Scaled to cover the widget, and darkened by ``shade``, from 0 to 1."""

    def __init__(self, name: str, shade: float = 0.0) -> None:
        super().__init__()
        self._name, self._shade = name, shade
        self._scaled = QPixmap()

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        size = self.size() * ratio
        if self._scaled.size() != size:
            whole = art.picture(self._name).scaled(
                size,
                Qt.AspectRatioMode.KeepAspectRatioByExpanding,
                Qt.TransformationMode.SmoothTransformation,
            )
            spare = whole.size() - size
            self._scaled = whole.copy(spare.width() // 2, spare.height() // 2, size.width(), size.height())
            with QPainter(self._scaled) as painter:
                painter.fillRect(self._scaled.rect(), palette.faded(palette.PANEL_BOTTOM, self._shade))
            self._scaled.setDevicePixelRatio(ratio)
        QPainter(self).drawPixmap(0, 0, self._scaled)


class AtlasPage(QWidget):
    """Give ``sheet`` a layout."""

    def __init__(self, name: str, shade: float = 0.0) -> None:
        super().__init__()
        self.setObjectName(name)
        self.sheet = Picture("title/atlas.jpg", shade)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(12, 10, 12, 10)
        layout.addWidget(PictureBorder(self.sheet))


class Board(QWidget):
    """An ornate panel through which the atlas does not show."""

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        painter.fillRect(self.rect().adjusted(2, 2, -2, -2), palette.PANEL_BOTTOM)
        paint_panel(painter, self.rect(), ornate=True)
