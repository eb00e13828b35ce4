"""The board as a widget: it shows a view, whole or from near, and knows where each square is."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent, QPixmap, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from dragons_client.games.throne.board.effects import Effects
from dragons_client.games.throne.board.pageant import stage
from dragons_client.games.throne.board.tableau import Tableau
from dragons_client.games.throne.board.viewport import RIM, Viewport
from dragons_client.theme import palette
from dragons_client.theme.heraldry import Arms
from dragons_client.theme.widgets.picture_border import paint_gilding
from shared.games.throne.events import Event
from shared.games.throne.view import View


class Board(QWidget):
    placed = Signal()
    """It has moved or changed size."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setObjectName(name)
        self.setAccessibleName(self.tr("The board"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(320, 320)
        self.view: View | None = None
        self.arms: Sequence[Arms] = ()
        self.effects = Effects(self)
        self.marks: list[Callable[[QPainter], None]] = []
        """Drawn over the pieces, but under the figures that rise from a square."""
        self.plaques: list[Callable[[QPainter], None]] = []
        """Drawn over all else."""
        self.viewport = Viewport()
        self._tableau = self._other = Tableau(0)
        """The other is that of the last size, so that zooming to and fro paints no land again."""
        self._frame = QPixmap()

    @property
    def land(self) -> QRectF:
        return self.viewport.land

    def present(self, view: View, arms: Sequence[Arms], events: Sequence[Event] = ()) -> None:
        self.arms = arms
        if self.view and self.isVisible():
            stage(self, self.view, events)
        self.view = view
        if self.isVisible():
            self._refresh()

    def box(self, square: int) -> QRectF:
        assert self.view
        side, (y, x) = self.land.width() / self.view.width, divmod(square, self.view.width)
        return QRectF(self.land.left() + x * side, self.land.top() + y * side, side, side)

    def centre_of(self, square: int) -> QPoint:
        return self.box(square).center().toPoint()

    def square_at(self, point: QPointF) -> int | None:
        if self.view is None or not self.viewport.sight.contains(point):
            return None
        inside = (point - self.land.topLeft()) / (self.land.width() / self.view.width)
        if not (0 <= inside.x() < self.view.width and 0 <= inside.y() < self.view.height):
            return None
        return int(inside.y()) * self.view.width + int(inside.x())

    def picture_of(self, square: int) -> QImage:
        return self._tableau.image.copy(self._tableau.box(square))

    def beckon(self, square: int, colour: QColor = palette.GOLD) -> None:
        """Draws the eye to a square."""
        if not self.land.isEmpty():
            for after in (0, 0.25):
                self.effects.ripple(self.box(square), colour, 1.6, after)

    def zoom(self, near: bool, square: int) -> None:
        assert self.view
        y, x = divmod(square, self.view.width)
        self.viewport.wants_near, self.viewport.middle = near, QPointF(x + 0.5, y + 0.5)
        self._refresh()

    def scroll_by(self, pixels: QPointF) -> None:
        if self.viewport.is_near:
            self.viewport.middle += pixels / self.box(0).width()
            self._place()

    def reveal(self, square: int) -> None:
        """Scrolls no further than it takes to show a square and those round it."""
        side, sight = self.box(square).width(), self.viewport.sight
        box = self.box(square).adjusted(-side, -side, side, side)
        across = min(0, box.left() - sight.left()) or max(0, box.right() - sight.right())
        down = min(0, box.top() - sight.top()) or max(0, box.bottom() - sight.bottom())
        self.scroll_by(QPointF(across, down))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.view is None:
            return
        painter, sight = QPainter(self), self.viewport.sight
        if self.viewport.is_near:
            painter.setClipRect(sight.adjusted(-2, -2, 2, 2))
        painter.drawImage(self.land, self._tableau.image)
        painter.setClipping(False)
        if not sight.adjusted(18, 18, -18, -18).contains(event.rect()):
            painter.drawPixmap(sight.topLeft() - QPointF(RIM, RIM), self._frame)
        painter.setClipping(self.viewport.is_near)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for layer in (self.effects.draw, *self.marks, self.effects.draw_rising, *self.plaques):
            layer(painter)

    def _refresh(self) -> None:
        if (view := self.view) is None:
            return
        self._place()
        cell = self.viewport.cell
        if cell != self._tableau.cell:
            kept = self._other if cell == self._other.cell else Tableau(cell)
            self._tableau, self._other = kept, self._tableau
        for square in self._tableau.show(view, self.arms):
            self.update(self.box(square).toAlignedRect())

    def _place(self) -> None:
        assert self.view
        viewport, ratio = self.viewport, self.devicePixelRatioF()
        land, sight = viewport.land, viewport.sight
        viewport.fit(QSize(self.view.width, self.view.height), self.size(), ratio)
        if viewport.sight.size() != sight.size():
            self._frame = _frame(viewport.sight.size(), ratio)
        if (viewport.land, viewport.sight) != (land, sight):
            self.effects.clear()
            self.update()
            self.placed.emit()


def _frame(land: QSizeF, ratio: float) -> QPixmap:
    whole = land + QSizeF(2 * RIM, 2 * RIM)
    frame = QPixmap((whole * ratio).toSize())
    frame.setDevicePixelRatio(ratio)
    frame.fill(Qt.GlobalColor.transparent)
    with QPainter(frame) as painter:
        paint_gilding(painter, QRectF(QPointF(), whole).adjusted(1, 1, -1, -1), 22)
    return frame
