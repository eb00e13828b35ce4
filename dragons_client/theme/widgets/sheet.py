"""A sortable table in which several rows can be marked. Rows move only when it is sorted or a turn ends."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from PySide6.QtCore import QItemSelectionModel, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from dragons_client.theme import art, fonts, palette
from dragons_client.theme.wording import tooltip_text

_KEY = Qt.ItemDataRole.UserRole


class Column(NamedTuple):
    title: str
    share: int
    """Of the table's width."""
    figures: bool = False


class Cell(NamedTuple):
    text: str
    rank: int | None = None
    """What it is sorted by, if not its text."""
    ink: QColor | None = None
    icon: str = ""


class Sheet(QTreeWidget):
    marked = Signal()
    opened = Signal()
    """A double click, or Enter."""

    def __init__(self, name: str, label: str, columns: Sequence[Column]) -> None:
        super().__init__()
        self._columns = columns
        self._rows: Mapping[int, Sequence[Cell]] = {}
        self._turn = self._sorted_by = 0
        self._descending = False
        self.setObjectName(name)
        self.setAccessibleName(label)
        self.setFont(fonts.font(fonts.LABEL))
        self.setColumnCount(len(columns))
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.setAlternatingRowColors(True)
        self.setAllColumnsShowFocus(True)
        self.setIconSize(QSize(18, 18))
        self.setSelectionMode(QTreeWidget.SelectionMode.ExtendedSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        header = self.header()
        header.setFont(fonts.font(fonts.LABEL, fonts.BOLD))
        header.setSectionsClickable(True)
        header.setSectionsMovable(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.sectionClicked.connect(
            lambda column: self._sort(column, column == self._sorted_by and not self._descending)
        )
        self.itemSelectionChanged.connect(self.marked)
        self.itemDoubleClicked.connect(self.opened)
        self._show_titles()

    def row_keys(self) -> list[int]:
        """Of all the rows, from the top."""
        return [item.data(0, _KEY) for item in self._items()]

    def marks(self) -> list[int]:
        return [item.data(0, _KEY) for item in self._items() if item.isSelected()]

    def mark(self, keys: Collection[int]) -> None:
        self._mark_quietly(keys)
        if first := next((item for item in self._items() if item.isSelected()), None):
            self.setCurrentItem(first, 0, QItemSelectionModel.SelectionFlag.NoUpdate)
        self.marked.emit()

    def show_rows(self, turn: int, rows: Mapping[int, Sequence[Cell]]) -> None:
        before, self._rows = self._rows, rows
        if turn != self._turn or rows.keys() != before.keys():
            self._turn = turn
            self._arrange()
            return
        for item in self._items():
            if rows[key := item.data(0, _KEY)] != before[key]:
                self._fill(item, key)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        plain = not event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        if plain and event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            step = 2 * self._sorted_by + self._descending + (1 if event.key() == Qt.Key.Key_Right else -1)
            self._sort(step // 2 % len(self._columns), bool(step % 2))
        elif plain and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.opened.emit()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        whole = sum(column.share for column in self._columns)
        for index, column in enumerate(self._columns):
            self.setColumnWidth(index, self.viewport().width() * column.share // whole)

    def _items(self) -> list[QTreeWidgetItem]:
        return [item for row in range(self.topLevelItemCount()) if (item := self.topLevelItem(row))]

    def _sort(self, column: int, descending: bool) -> None:
        self._sorted_by, self._descending = column, descending
        self._show_titles()
        self._arrange()
        self.marked.emit()

    def _show_titles(self) -> None:
        heading = self.headerItem()
        for index, column in enumerate(self._columns):
            arrow = (" ↓" if self._descending else " ↑") if index == self._sorted_by else ""
            heading.setText(index, column.title + arrow)
            heading.setTextAlignment(index, _alignment(column))
            heading.setToolTip(index, tooltip_text(self.tr("Sort by: {column}").format(column=column.title)))

    def _arrange(self) -> None:
        """The marks and the keyboard's place stay with their rows."""
        marks, current = set(self.marks()), self.currentItem()
        place = current.data(0, _KEY) if current else None
        cells = {key: row[self._sorted_by] for key, row in self._rows.items()}
        order = sorted(
            cells,
            key=lambda key: (cells[key].rank or 0, cells[key].text.casefold()),
            reverse=self._descending,
        )
        blocked, scrolled = self.blockSignals(True), self.verticalScrollBar().value()
        while self.topLevelItemCount() > len(order):
            self.takeTopLevelItem(self.topLevelItemCount() - 1)
        self.addTopLevelItems([QTreeWidgetItem() for _ in range(len(order) - self.topLevelItemCount())])
        for item, key in zip(self._items(), order, strict=True):
            self._fill(item, key)
            if key == place or key == order[0]:
                self.setCurrentItem(item, 0, QItemSelectionModel.SelectionFlag.NoUpdate)
        self._mark_quietly(marks if place is not None else order[:1])
        self.verticalScrollBar().setValue(scrolled)
        self.blockSignals(blocked)

    def _mark_quietly(self, keys: Collection[int]) -> None:
        blocked = self.blockSignals(True)
        for item in self._items():
            item.setSelected(item.data(0, _KEY) in keys)
        self.blockSignals(blocked)

    def _fill(self, item: QTreeWidgetItem, key: int) -> None:
        item.setData(0, _KEY, key)
        item.setFont(0, fonts.font(fonts.LABEL, fonts.BOLD))
        item.setSizeHint(0, QSize(0, self.fontMetrics().height() + 4))
        for index, (cell, column) in enumerate(zip(self._rows[key], self._columns, strict=True)):
            item.setText(index, cell.text)
            item.setToolTip(index, tooltip_text(f"{column.title}: {cell.text}"))
            item.setTextAlignment(index, _alignment(column))
            item.setForeground(index, cell.ink or palette.TEXT)
            item.setData(index, Qt.ItemDataRole.DecorationRole, art.icon(cell.icon) if cell.icon else None)


def _alignment(column: Column) -> Qt.AlignmentFlag:
    side = Qt.AlignmentFlag.AlignRight if column.figures else Qt.AlignmentFlag.AlignLeft
    return side | Qt.AlignmentFlag.AlignVCenter
