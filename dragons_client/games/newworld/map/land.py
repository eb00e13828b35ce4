"""The map in a player's hands: own units are dragged off it, and it pans while the mouse is at an edge."""

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QApplication

from dragons_client.games.newworld.map.board import Board
from dragons_client.games.newworld.units.dragging import Dragging
from dragons_client.mapview.camera import Camera
from dragons_client.mapview.view import Pointing
from dragons_client.theme import art, palette
from shared.games.newworld.units.unit import Unit
from shared.grid.geometry import Area

_EDGE = 14
_DWELL_MS = 300
"""So that a mouse on its way to a panel moves nothing."""
_FRAME_MS, _PIXELS_A_FRAME = 25, 18

_ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
    Qt.Key.Key_Home: (-1, -1),
    Qt.Key.Key_PageUp: (1, -1),
    Qt.Key.Key_End: (-1, 1),
    Qt.Key.Key_PageDown: (1, 1),
}
_PAD = {Qt.Key.Key_1 + place: (place % 3 - 1, 1 - place // 3) for place in range(9) if place != 4}


class Land(Board):
    drag_wanted = Signal(int)
    step_wanted = Signal(int, int)
    """East and south."""

    def __init__(self, dragging: Dragging) -> None:
        super().__init__()
        self._dragging = dragging
        self._grip: tuple[QPointF, int] | None = None
        self._carrying = False
        self.stars: list[Area] = []
        self.live_layers.insert(1, self._draw_stars)
        self._mouse = QPointF()
        self._edging = QTimer(self)
        self._edging.timeout.connect(self._pan_at_edge)
        self.setObjectName("map")
        self.setAccessibleName(self.tr("Map"))
        self.setAccessibleDescription(
            self.tr("Arrows move the cursor. Enter chooses a unit, and Space sends it. Ctrl+arrows step it.")
        )

    def pointing_at(self, pixel: QPoint | QPointF) -> Pointing:
        x, y = self.camera.position(QPointF(pixel))
        return Pointing((int(x // 1), int(y // 1)), QPointF(pixel))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        left = event.button() == Qt.MouseButton.LeftButton
        piece = self.piece_at(self.pointing_at(event.position())) if left else None
        self._grip = (event.position(), piece.id) if isinstance(piece, Unit) else None
        self._carrying = False
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._mouse = event.position()
        if self._grip and (self._mouse - self._grip[0]).manhattanLength() >= QApplication.startDragDistance():
            unit, self._grip, self._carrying, self._pressed_at = self._grip[1], None, True, None
            self.drag_wanted.emit(unit)
        if self._carrying:
            self._dragging.move(event.globalPosition().toPoint())
        else:
            super().mouseMoveEvent(event)
        if not any(self._edge()) or (event.buttons() and not self._carrying):
            self._edging.stop()
        elif not self._edging.isActive():
            self._edging.start(_DWELL_MS)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._grip, carried, self._carrying = None, self._carrying, False
        if carried:
            self._dragging.release(event.globalPosition().toPoint())
        else:
            super().mouseReleaseEvent(event)

    def leaveEvent(self, event: QEvent) -> None:
        self._edging.stop()
        super().leaveEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        self._edging.stop()
        super().hideEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        modifiers, key = event.modifiers(), event.key()
        if modifiers & Qt.KeyboardModifier.KeypadModifier and key in _PAD:
            self.step_wanted.emit(*_PAD[key])
        elif modifiers & Qt.KeyboardModifier.ControlModifier and key in _ARROWS:
            self.step_wanted.emit(*_ARROWS[key])
        else:
            super().keyPressEvent(event)

    def _draw_stars(self, painter: QPainter, camera: Camera, beat: int) -> None:
        for x, y in self.stars:
            art.paint_icon(painter, "star", camera.rect(x + 0.12, y + 0.12, 0.76, 0.76), palette.INK)
            art.paint_icon(painter, "star", camera.rect(x + 0.22, y + 0.22, 0.56, 0.56), palette.GOLD_LIGHT)

    def _edge(self) -> tuple[int, int]:
        x, y = self._mouse.x(), self._mouse.y()
        if not self.rect().contains(self._mouse.toPoint()):
            return 0, 0
        return (x >= self.width() - _EDGE) - (x < _EDGE), (y >= self.height() - _EDGE) - (y < _EDGE)

    def _pan_at_edge(self) -> None:
        (east, south), camera = self._edge(), self.camera
        stride = _PIXELS_A_FRAME / camera.cell
        self.look_at(camera.x + east * stride, camera.y + south * stride)
        if (self.camera.x, self.camera.y) == (camera.x, camera.y):
            self._edging.stop()
        else:
            self._edging.setInterval(_FRAME_MS)
