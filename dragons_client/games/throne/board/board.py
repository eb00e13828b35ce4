"""The board as a widget: it shows a view as large as there is room for, and knows where each square is."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPoint, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent, QPixmap, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from dragons_client.games.throne.board.effects import Effects
from dragons_client.games.throne.board.pageant import stage
from dragons_client.games.throne.board.tableau import Tableau
from dragons_client.theme import palette
from dragons_client.theme.heraldry import Arms
from dragons_client.theme.widgets.picture_border import paint_gilding
from shared.games.throne.events import Event
from shared.games.throne.view import View

RIM = 6


class Board(QWidget):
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
        self.land = QRectF()
        self._tableau = Tableau(0)
        self._frame = QPixmap()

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
        if self.view is None or self.land.isEmpty():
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

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.view is None:
            return
        painter = QPainter(self)
        painter.drawImage(self.land, self._tableau.image)
        if not self.land.adjusted(18, 18, -18, -18).contains(event.rect()):
            painter.drawPixmap(self.land.topLeft() - QPointF(RIM, RIM), self._frame)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for layer in (self.effects.draw, *self.marks, self.effects.draw_rising, *self.plaques):
            layer(painter)

    def _refresh(self) -> None:
        if (view := self.view) is None:
            return
        ratio = self.devicePixelRatioF()
        room = (self.size().toSizeF() - QSizeF(2 * RIM, 2 * RIM)) * ratio
        cell = max(8, int(min(room.width() / view.width, room.height() / view.height)))
        size = QSizeF(view.width, view.height) * cell
        spare = (self.size().toSizeF() * ratio - size) / 2
        land = QRectF(QPointF(int(spare.width()), int(spare.height())) / ratio, size / ratio)
        if cell != self._tableau.cell:
            self._tableau, self._frame = Tableau(cell), _frame(land.size(), ratio)
        if land != self.land:
            self.land = land
            self.effects.clear()
            self.update()
        for square in self._tableau.show(view, self.arms):
            self.update(self.box(square).toAlignedRect())


def _frame(land: QSizeF, ratio: float) -> QPixmap:
    whole = land + QSizeF(2 * RIM, 2 * RIM)
    frame = QPixmap((whole * ratio).toSize())
    frame.setDevicePixelRatio(ratio)
    frame.fill(Qt.GlobalColor.transparent)
    with QPainter(frame) as painter:
        paint_gilding(painter, QRectF(QPointF(), whole).adjusted(1, 1, -1, -1), 22)
    return frame
