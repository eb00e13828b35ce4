"""The map that a player handles: drag to pan, wheel to zoom, and a cursor cell for mouse and keyboard."""

import math
from dataclasses import dataclass, replace

from PySide6.QtCore import QEvent, QPointF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPen, QWheelEvent
from PySide6.QtWidgets import QApplication, QWidget

from dragons_client.mapview.camera import Camera, Cell
from dragons_client.mapview.picture import MapPicture

ZOOMS = (12, 16, 21, 27, 34, 42, 52, 64, 80, 100)
"""Pixels a cell."""

_WHEEL_NOTCH = 120
_STEPS: dict[int, Cell] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
_ZOOM_KEYS: dict[int, int] = {Qt.Key.Key_Plus: 1, Qt.Key.Key_Equal: 1, Qt.Key.Key_Minus: -1}
_ADDING = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.ShiftModifier


@dataclass(frozen=True)
class Pointing:
    """A cell pointed at. `pixel` lets a game hit-test its own pieces, and is None for the keyboard."""

    cell: Cell
    pixel: QPointF | None = None
    adding: bool = False
    """Ctrl or Shift was held."""
    piece: int | None = None
    """Which of a game's pieces in the cell the keyboard means."""


class MapView(MapPicture):
    clicked = Signal(Pointing)
    double_clicked = Signal(Pointing)
    right_clicked = Signal(Pointing)
    """Also Space, or the menu key."""
    pointed = Signal()
    """`pointing` has changed."""

    overscroll = 56

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.pointing: Pointing | None = None
        self._pressed_at: QPointF | None = None
        self._held: tuple[float, float] | None = None
        self._wheel = 0
        self.live_layers.append(self._draw_cursor)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)

    def zoom_by(self, steps: int, about: QPointF | None = None) -> None:
        """Zooms in or out, keeping what is at `about` in place. It stops once the whole map is in view."""
        camera, knowledge = self.camera, self.atlas.knowledge
        if knowledge is None:
            return
        fitting = min(camera.width / knowledge.width, camera.height / knowledge.height)
        widest = max(0, sum(zoom <= fitting for zoom in ZOOMS) - 1)
        now = sum(zoom < camera.zoom for zoom in ZOOMS)
        zoom = ZOOMS[min(max(now + steps, min(widest, now)), len(ZOOMS) - 1)]
        about = QPointF(camera.width, camera.height) / 2 if about is None else about
        self.glide_to(*self._middle_with(camera.position(about), about, zoom), zoom)

    def reveal(self, cell: Cell) -> None:
        """Scrolls no further than it takes to show this cell and its neighbours."""
        camera = self.camera
        across = max(0.0, camera.width / camera.cell / 2 - 1.5)
        down = max(0.0, camera.height / camera.cell / 2 - 1.5)
        x, y = cell[0] + 0.5, cell[1] + 0.5
        self.glide_to(min(max(camera.x, x - across), x + across), min(max(camera.y, y - down), y + down))

    def point_at(self, pointing: Pointing | None) -> None:
        if pointing != self.pointing:
            old = self.pointing
            moved_on = not (pointing and old) or (pointing.cell, pointing.piece) != (old.cell, old.piece)
            self.pointing = pointing
            if moved_on:
                self.update()
            self.pointed.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_at = event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pressed_at is not None and event.buttons() & ~Qt.MouseButton.RightButton:
            travelled = (event.position() - self._pressed_at).manhattanLength()
            if self._held is None and travelled >= QApplication.startDragDistance():
                self._held = self.camera.position(self._pressed_at)
                self.setCursor(Qt.CursorShape.ClosedHandCursor)
            if self._held is not None:
                self.look_at(*self._middle_with(self._held, event.position(), self.camera.zoom))
                return
        self.point_at(self._under(event))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        was_click = self._pressed_at is not None and self._held is None
        if self._held is not None:
            self.unsetCursor()
        self._pressed_at = self._held = None
        if was_click and (pointing := self._under(event)):
            if event.button() == Qt.MouseButton.LeftButton:
                self.clicked.emit(pointing)
            elif event.button() == Qt.MouseButton.RightButton:
                self.right_clicked.emit(pointing)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            self.mousePressEvent(event)
        elif pointing := self._under(event):
            self._pressed_at = None
            self.double_clicked.emit(pointing)

    def leaveEvent(self, event: QEvent) -> None:
        if self.pointing and self.pointing.pixel is not None:
            self.point_at(None)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._wheel += event.angleDelta().y()
        if notches := int(self._wheel / _WHEEL_NOTCH):
            self._wheel -= notches * _WHEEL_NOTCH
            self.zoom_by(notches, event.position())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, adding = event.key(), bool(event.modifiers() & _ADDING)
        if key in _STEPS:
            self._step(*_STEPS[key], 5 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1)
        elif key in _ZOOM_KEYS:
            self.zoom_by(_ZOOM_KEYS[key])
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.pointing:
            self.clicked.emit(replace(self.pointing, pixel=None, adding=adding))
        elif key in (Qt.Key.Key_Space, Qt.Key.Key_Menu) and self.pointing:
            self.right_clicked.emit(replace(self.pointing, pixel=None, adding=adding))
        else:
            super().keyPressEvent(event)

    def _step(self, east: int, south: int, cells: int) -> None:
        camera, knowledge = self.camera, self.atlas.knowledge
        if knowledge is None:
            return
        x, y = int(camera.x), int(camera.y)
        if self.pointing and camera.shows(*self.pointing.cell, 1):
            x, y = self.pointing.cell
        x = min(max(x + east * cells, 0), knowledge.width - 1)
        y = min(max(y + south * cells, 0), knowledge.height - 1)
        self.point_at(Pointing((x, y)))
        self.reveal((x, y))

    def _middle_with(self, position: tuple[float, float], pixel: QPointF, zoom: int) -> tuple[float, float]:
        """The middle of the view that has this position at this pixel."""
        offset = (pixel - QPointF(self.width(), self.height()) / 2) / zoom
        return position[0] - offset.x(), position[1] - offset.y()

    def _under(self, event: QMouseEvent) -> Pointing | None:
        """The nearest cell counts just off the map too, as pieces at the edge overhang it."""
        if (knowledge := self.atlas.knowledge) is None:
            return None
        x, y = self.camera.position(event.position())
        if not (-0.5 < x < knowledge.width + 0.5 and -0.5 < y < knowledge.height + 0.5):
            return None
        cell = (
            min(max(math.floor(x), 0), knowledge.width - 1),
            min(max(math.floor(y), 0), knowledge.height - 1),
        )
        return Pointing(cell, event.position(), bool(event.modifiers() & _ADDING))

    def _draw_cursor(self, painter: QPainter, camera: Camera, beat: int) -> None:
        if self.pointing:
            draw_outline(painter, camera, self.pointing.cell)


def draw_outline(painter: QPainter, camera: Camera, cell: Cell) -> None:
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for colour, width in ((QColor(42, 12, 6, 150), 3.5), (QColor(255, 243, 208), 1.5)):
        painter.setPen(QPen(colour, width))
        painter.drawRoundedRect(camera.rect(*cell).adjusted(1, 1, -1, -1), 4, 4)
