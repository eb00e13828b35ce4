"""A list of two-line entries that is updated in place, so a new turn keeps its choice and its scrolling."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QListWidget, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from dragons_client.theme import art, fonts, palette
from dragons_client.theme.heraldry import Arms, paint_shield
from dragons_client.theme.widgets import paint_panel
from dragons_client.theme.wording import tooltip_text

_ROW = 48
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter


@dataclass(frozen=True)
class Entry:
    key: object
    emblem: str | Arms
    """An icon's name, or a player's shield."""
    title: str
    detail: str
    aside: str = ""
    """A figure at the right, in the colour ``ink``."""
    ink: QColor | None = None


class Listing(QListWidget):
    """While it has entries, one of them is chosen. While it has none, it says ``empty_text``."""

    chosen = Signal()
    """The player has moved the choice."""
    opened = Signal()
    """A double click, or Enter."""

    def __init__(self, name: str, label: str, empty_text: str = "") -> None:
        super().__init__()
        self.entries: list[Entry] = []
        self.empty_text = empty_text
        self.setObjectName(name)
        self.setAccessibleName(label)
        self.setUniformItemSizes(True)
        self.setMinimumHeight(_ROW + 4)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setItemDelegate(_Painter(self))
        self.currentRowChanged.connect(self.chosen)
        self.itemDoubleClicked.connect(self.opened)

    def choice(self) -> object:
        """The chosen entry's key; None for an empty list."""
        return self.entries[self.currentRow()].key if self.entries else None

    def choose(self, key: object) -> None:
        """Moves the choice to that entry, or else to the first, without a signal."""
        blocked = self.blockSignals(True)
        self.setCurrentRow(next((row for row, entry in enumerate(self.entries) if entry.key == key), 0))
        self.blockSignals(blocked)

    def show_entries(self, entries: Sequence[Entry]) -> None:
        kept, self.entries = self.choice(), list(entries)
        blocked = self.blockSignals(True)
        while self.count() > len(entries):
            self.takeItem(self.count() - 1)
        self.addItems([""] * (len(entries) - self.count()))
        for row, entry in enumerate(entries):
            text = "\n".join(filter(None, (entry.title, entry.detail, entry.aside)))
            self.item(row).setText(text)
            self.item(row).setToolTip(tooltip_text(text))
        self.blockSignals(blocked)
        self.choose(kept)
        self.viewport().update()

    def sizeHint(self) -> QSize:
        return QSize(240, 2 * _ROW + 4)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        chord = event.modifiers() & Qt.KeyboardModifier.ControlModifier
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.entries and not chord:
            self.opened.emit()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.entries:
            with QPainter(self.viewport()) as painter:
                painter.setPen(palette.DIM)
                painter.setFont(fonts.font(fonts.LABEL, italic=True))
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(self.viewport().rect().adjusted(12, 0, -12, 0), flags, self.empty_text)


class _Painter(QStyledItemDelegate):
    def __init__(self, listing: Listing) -> None:
        super().__init__(listing)
        self._listing = listing

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return QSize(100, _ROW)

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        entry, box = self._listing.entries[index.row()], QRectF(option.rect).adjusted(2, 2, -2, -1)
        painter.save()
        if index.row() == self._listing.currentRow():
            paint_panel(painter, box, selected=True)
        elif option.state & QStyle.StateFlag.State_MouseOver:
            paint_panel(painter, box, edge=palette.EDGE)
        emblem = QRectF(box.left() + 7, box.center().y() - 16, 32, 32)
        if isinstance(entry.emblem, Arms):
            paint_shield(painter, emblem, entry.emblem)
        else:
            art.paint_icon(painter, entry.emblem, emblem)
        room = box.adjusted(46, 0, -9, 0)
        painter.setFont(fonts.font(fonts.LABEL, fonts.BOLD))
        painter.setPen(entry.ink or palette.GOLD_LIGHT)
        upper = QRectF(room.left(), room.top() + 3, room.width(), 21)
        painter.drawText(upper, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter, entry.aside)
        title = upper.adjusted(0, 0, -painter.fontMetrics().horizontalAdvance(entry.aside) - 4, 0)
        for text, place, font, ink in (
            (entry.title, title, fonts.font(fonts.BODY, fonts.BOLD), palette.TEXT),
            (entry.detail, upper.translated(0, 18), fonts.font(14), palette.DIM),
        ):
            painter.setFont(font)
            painter.setPen(ink)
            line = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(place.width()))
            painter.drawText(place, _LEFT, line)
        painter.restore()
