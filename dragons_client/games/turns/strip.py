"""A strip of cards, one for each piece. They shrink to two rows once a row cannot hold them all."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QListWidget, QListWidgetItem

ID = Qt.ItemDataRole.UserRole
COMPACT_BELOW = 60
COMPACT_INDENT = 34
GAP = 5
_NARROWEST, _WIDEST, _COMPACT = 190, 250, 150


class Strip(QListWidget):
    """Give it items with an ``ID``, and a delegate that paints them."""

    chosen = Signal(list)
    opened = Signal(int)
    """A piece was double-clicked, or Enter was pressed on it."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self._compact_width = _COMPACT
        self.setObjectName(name)
        self.setStyleSheet(f"#{name} {{ background: transparent; border: none; }}")
        self.setWrapping(True)
        self.setUniformItemSizes(True)
        self.setResizeMode(self.ResizeMode.Adjust)
        self.setSelectionMode(self.SelectionMode.ExtendedSelection)
        self.setHorizontalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumSize(_NARROWEST, 76)
        self.itemSelectionChanged.connect(self._report_choice)
        self.itemDoubleClicked.connect(self._open)

    def fit_words(self, longest: int) -> None:
        """Makes even a small card hold a line of so many pixels."""
        self._compact_width = max(_COMPACT, longest + COMPACT_INDENT + GAP + 8)
        self._fit_cards()

    def item_of(self, piece: int) -> QListWidgetItem:
        return next(self.item(row) for row in range(self.count()) if self.item(row).data(ID) == piece)

    def sizeHint(self) -> QSize:
        return QSize(3 * _NARROWEST, 88)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_cards()
        super().resizeEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        QApplication.sendEvent(self.horizontalScrollBar(), event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.clearSelection()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.currentRow() >= 0:
            self._open(self.currentItem())
        else:
            super().keyPressEvent(event)

    def _fit_cards(self) -> None:
        room, count, scrolls = self.width() - 2, max(1, self.count()), False
        if count * _NARROWEST <= room:
            size = QSize(min(_WIDEST, room // count), self.height() - 1)
        else:
            columns = -(-count // 2)
            scrolls = columns * self._compact_width > room
            height = self.height() - 1 - scrolls * self.horizontalScrollBar().sizeHint().height()
            width = _COMPACT + 12 if scrolls else min(_WIDEST, room // columns)
            size = QSize(max(width, self._compact_width), height // 2)
        # Left to decide, Qt keeps room for a scroll bar that it may not need, and the rows no longer fit.
        policy = Qt.ScrollBarPolicy
        self.setHorizontalScrollBarPolicy(policy.ScrollBarAlwaysOn if scrolls else policy.ScrollBarAlwaysOff)
        if size != self.gridSize():
            self.setGridSize(size)

    def _report_choice(self) -> None:
        self.chosen.emit([item.data(ID) for item in self.selectedItems()])

    def _open(self, item: QListWidgetItem) -> None:
        self.opened.emit(item.data(ID))


def lines_of(box: QRectF, count: int) -> Sequence[QRectF]:
    height = box.height() / count
    return [QRectF(box.left(), box.top() + line * height, box.width(), height) for line in range(count)]
