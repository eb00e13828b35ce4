"""The whole map in small, with a frame around what the main map shows. A click or drag moves it there."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRect, QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QWidget

from dragons_client.mapview.camera import Cell
from dragons_client.mapview.view import MapView

Marks = Callable[[QPainter, Callable[[Cell], QPointF]], None]
"""Draws a game's marks, given the way from a cell to its pixel."""

_REDRAW_MS = 60


class Minimap(QWidget):
    def __init__(self, main: MapView, marks: Marks, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._main = main
        self._marks = marks
        self._picture = QPixmap()
        self._painted: tuple[object, ...] = ()
        self._soon = QTimer(self, singleShot=True, interval=_REDRAW_MS)
        self._soon.timeout.connect(self._forget)
        self._knowledge, self._framed = main.atlas.knowledge, QRect()
        main.moved.connect(self._follow)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    @property
    def main(self) -> MapView:
        return self._main

    def pixel_of(self, cell: Cell) -> QPointF:
        sheet, size = self._sheet()
        return sheet.topLeft() + QPointF(cell[0] + 0.5, cell[1] + 0.5) * size

    def redraw(self) -> None:
        """The marks have changed. They follow in a moment, which shortens the main map's own frame."""
        if not self._soon.isActive():
            self._soon.start()

    def _forget(self) -> None:
        self._painted = ()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._main.atlas.knowledge is None:
            return
        sheet, self._framed = self._sheet()[0], self._frame()
        if self._painted != (wanted := (sheet, self.size(), self.devicePixelRatioF())):
            self._painted, self._picture = wanted, self._marked_land()
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._picture)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.hasFocus():
                painter.setPen(QPen(QColor("#F8E3A0"), 3))
                painter.drawRect(sheet)
            for colour, width in (("#20120A", 3), ("#FFF3D0", 1.3)):
                painter.setPen(QPen(QColor(colour), width))
                painter.drawRect(QRectF(self._framed).translated(0.5, 0.5))

    def _follow(self) -> None:
        if self._knowledge is not self._main.atlas.knowledge:
            self._knowledge = self._main.atlas.knowledge
            self.redraw()
        if self._framed != self._frame():
            self.update()

    def _frame(self) -> QRect:
        (sheet, size), (left, top, right, bottom) = self._sheet(), self._main.camera.bounds
        shown = QRectF(left * size, top * size, (right - left) * size, (bottom - top) * size)
        return (shown.translated(sheet.topLeft()) & sheet).toRect()

    def _marked_land(self) -> QPixmap:
        sheet, size = self._sheet()
        left, top = sheet.left() + size / 2, sheet.top() + size / 2
        picture = QPixmap(self.size() * self.devicePixelRatioF())
        picture.setDevicePixelRatio(self.devicePixelRatioF())
        picture.fill(Qt.GlobalColor.transparent)
        with QPainter(picture) as painter:
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            painter.drawImage(sheet, self._main.atlas.overview)
            painter.setPen(QColor("#86601F"))
            painter.drawRect(sheet)
            self._marks(painter, lambda cell: QPointF(left + cell[0] * size, top + cell[1] * size))
        return picture

    def mousePressEvent(self, event: QMouseEvent) -> None:
        sheet, size = self._sheet()
        position = (event.position() - sheet.topLeft()) / size
        self._main.look_at(position.x(), position.y())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self._main.keyPressEvent(event)

    def _sheet(self) -> tuple[QRectF, float]:
        """Where the map lies in this widget, and the pixels to a cell."""
        overview = self._main.atlas.overview
        columns, rows = max(1, overview.width()), max(1, overview.height())
        size = max(1, min(self.width() - 4, self.height() * columns / rows - 4)) / columns
        sheet = QRectF(0, 0, columns * size, rows * size)
        sheet.moveCenter(QRectF(self.rect()).center())
        return sheet, size
