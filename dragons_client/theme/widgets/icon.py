"""An icon that can sit in a layout."""

from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from dragons_client.theme import art


class Icon(QWidget):
    """The icon of that name in ``resources/art/icons/``, ``size`` pixels square."""

    def __init__(
        self, icon: str, size: int = 20, parent: QWidget | None = None, *, tint: QColor | None = None
    ) -> None:
        super().__init__(parent)
        self.setFixedSize(size, size)
        self.set_icon(icon, tint)

    def set_icon(self, icon: str, tint: QColor | None = None) -> None:
        self._icon = icon
        self._tint = tint
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        art.paint_icon(QPainter(self), self._icon, self.rect(), self._tint)
