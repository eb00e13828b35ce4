"""A meter: health, mana, progress."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QBrush, QColor, QGradient, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from dragons_client.theme import palette
from dragons_client.theme.palette import BLACK, WHITE, gradient, mix


class Bar(QWidget):
    """A track ``thickness`` pixels high, filled from the left."""

    def __init__(
        self, colour: QColor = palette.GOLD, parent: QWidget | None = None, *, thickness: int = 10
    ) -> None:
        super().__init__(parent)
        self._colour = colour
        self._share = 0.0
        self.setFixedHeight(thickness)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def set_value(self, value: float, maximum: float = 100) -> None:
        self._share = max(0.0, min(1.0, value / maximum)) if maximum > 0 else 0.0
        self.setAccessibleDescription(f"{self._share:.0%}")
        self.update()

    def share(self) -> float:
        """How full the bar is, from 0 to 1."""
        return self._share

    def set_colour(self, colour: QColor) -> None:
        self._colour = colour
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(100, self.height())

    def paintEvent(self, event: QPaintEvent) -> None:
        paint_bar(QPainter(self), QRectF(self.rect()), self._share, self._colour)


def paint_bar(painter: QPainter, box: QRectF, share: float, fill: QColor | QGradient) -> None:
    """Paints a track in ``box``, filled to ``share`` (0 to 1)."""
    if isinstance(fill, QColor):
        fill = gradient(0, box.top(), 0, box.bottom(), mix(fill, WHITE, 0.3), fill, mix(fill, BLACK, 0.25))
    radius = box.height() / 2
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(palette.EDGE.darker(125))
    painter.setBrush(palette.WELL)
    painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius)
    if share > 0:
        filled = box.adjusted(1, 1, -1, -1)
        filled.setWidth(max(3, filled.width() * share))
        painter.setPen(palette.faded(BLACK, 0))
        painter.setBrush(QBrush(fill))
        painter.drawRoundedRect(filled, radius - 1, radius - 1)
    painter.restore()
