"""Sliders with a gold knob, which jumps to where the player clicks."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QGradient, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSlider, QWidget

from dragons_client.theme import art, palette
from dragons_client.theme.widgets.bar import paint_bar
from dragons_client.theme.widgets.focus import paint_focus_ring
from dragons_client.theme.widgets.wheel import WheelNeedsFocus


class Slider(WheelNeedsFocus, QSlider):
    """A horizontal slider. ``label`` is its accessible name, and ``name`` its object name.

    ``valueChanged`` reports the player's edits. Show the model's value with ``show_value``.
    """

    _KNOB = 20
    _TRACK = 8

    def __init__(
        self,
        minimum: int = 0,
        maximum: int = 100,
        parent: QWidget | None = None,
        *,
        name: str = "",
        label: str = "",
    ) -> None:
        super().__init__(Qt.Orientation.Horizontal, parent)
        self._overruled = False
        self.setRange(minimum, maximum)
        self.setObjectName(name)
        self.setAccessibleName(label)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_value(self, value: int) -> None:
        """Moves the knob without a signal, unless the player is holding it."""
        self._overruled = self.isSliderDown() and value != self.value()
        if not self.isSliderDown():
            blocked = self.blockSignals(True)
            self.setValue(value)
            self.blockSignals(blocked)

    def knob_centre(self, value: int) -> QPointF:
        """Where the knob sits at ``value``."""
        share = (value - self.minimum()) / max(1, self.maximum() - self.minimum())
        return QPointF(self._inset() + share * self._travel(), self.height() / 2)

    def sizeHint(self) -> QSize:
        return QSize(140, self._KNOB + 6)

    def minimumSizeHint(self) -> QSize:
        return QSize(60, self._KNOB + 6)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            event.ignore()
            return
        self.setSliderDown(True)
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.isSliderDown():
            share = (event.position().x() - self._inset()) / self._travel()
            self.setSliderPosition(self.minimum() + round(share * (self.maximum() - self.minimum())))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.setSliderDown(False)
            # A month that turned under the player's hand must not leave the knob telling a lie.
            if self._overruled:
                self._overruled = False
                self.valueChanged.emit(self.value())

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        painter.setOpacity(1 if self.isEnabled() else 0.4)
        centre = self.knob_centre(self.sliderPosition())
        track = QRectF(4, centre.y() - self._TRACK / 2, self.width() - 8, self._TRACK)
        paint_bar(painter, track, (centre.x() - track.left()) / track.width(), self._fill(track))
        knob = QRectF(0, 0, self._KNOB, self._KNOB)
        knob.moveCenter(centre)
        art.paint_icon(painter, "controls/knob", knob)
        paint_focus_ring(painter, self, knob.adjusted(-3, -3, 3, 3), self._KNOB)

    def _fill(self, track: QRectF) -> QColor | QGradient:
        return QColor("#C79A45")

    def _inset(self) -> float:
        return self._KNOB / 2 + 3

    def _travel(self) -> float:
        return max(1, self.width() - 2 * self._inset())


class HeatSlider(Slider):
    """A heavier slider whose track goes from embers to white heat."""

    _KNOB = 24
    _TRACK = 13

    def _fill(self, track: QRectF) -> QColor | QGradient:
        embers = map(QColor, ("#5A3A2A", "#B8402A", "#F08A28", "#FFE9A0"))
        return palette.gradient(track.left(), 0, track.right(), 0, *embers)
