"""A scrolling list whose rows paint themselves."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QListWidget, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from dragons_client.theme import palette
from dragons_client.theme.wording import tooltip_text


class Roll(QListWidget):
    """Subclasses give ``paint_row``. Each row also has a sentence, for its tooltip and for screen readers."""

    chosen = Signal(int)
    """A row was clicked, or Enter or Space was pressed on it."""

    def __init__(self, name: str, label: str, row_height: int) -> None:
        super().__init__()
        self.row_height = row_height
        self.zoom = 1.0
        self.setObjectName(name)
        self.setAccessibleName(label)
        self.setStyleSheet("QListWidget { background: transparent; border: none; }")
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setUniformItemSizes(True)
        self.setMouseTracking(True)
        self.setItemDelegate(_Rows(self))
        self.clicked.connect(self._choose)

    def set_rows(self, sentences: Sequence[str]) -> None:
        """Keeps the scroll position and the current row."""
        while self.count() > len(sentences):
            self.takeItem(self.count() - 1)
        self.addItems([""] * (len(sentences) - self.count()))
        for row, sentence in enumerate(sentences):
            self.item(row).setText(sentence)
            self.item(row).setToolTip(tooltip_text(sentence))
        self.viewport().update()

    def set_zoom(self, zoom: float) -> None:
        self.zoom = zoom
        self.scheduleDelayedItemsLayout()

    def paint_row(self, painter: QPainter, box: QRectF, row: int) -> None:
        raise NotImplementedError

    def keyPressEvent(self, event: QKeyEvent) -> None:
        choosing = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
        if choosing and self.currentRow() >= 0:
            self._choose(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def _choose(self, index: QModelIndex) -> None:
        self.chosen.emit(index.row())


class _Rows(QStyledItemDelegate):
    def __init__(self, roll: Roll) -> None:
        super().__init__(roll)
        self._roll = roll

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return QSize(1, round(self._roll.row_height * self._roll.zoom))

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        zoom = self._roll.zoom
        box = QRectF(0, 0, option.rect.width() / zoom, option.rect.height() / zoom)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(option.rect.topLeft())
        painter.scale(zoom, zoom)
        if option.state & (QStyle.StateFlag.State_MouseOver | QStyle.StateFlag.State_HasFocus):
            focused = bool(option.state & QStyle.StateFlag.State_HasFocus)
            painter.setPen(palette.faded(palette.GOLD_DARK, 1 if focused else 0))
            painter.setBrush(palette.faded(palette.GOLD_DARK, 0.2))
            painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), 4, 4)
        self._roll.paint_row(painter, box, index.row())
        painter.restore()
