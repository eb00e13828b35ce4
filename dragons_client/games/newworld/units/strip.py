"""The strip of the units that nobody holds, and of held ones with missions of their own."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QListWidgetItem, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from dragons_client.games.newworld.units.movement_bar import paint_movement
from dragons_client.games.newworld.units.portrait import paint_portrait
from dragons_client.games.newworld.units.roster import Roster
from dragons_client.games.turns.strip import COMPACT_BELOW, COMPACT_INDENT, GAP, ID, Strip, lines_of
from dragons_client.theme import fonts, palette
from dragons_client.theme.widgets import paint_panel
from dragons_client.theme.widgets.focus import paint_focus_ring
from dragons_client.theme.wording import tooltip_text
from dragons_client.theme.writing import write

_Index = QModelIndex | QPersistentModelIndex


class UnitStrip(Strip):
    def __init__(self) -> None:
        super().__init__("unit_bar")
        self.roster: Roster | None = None
        self.setAccessibleName(self.tr("Your units"))
        self.setItemDelegate(_Card(self))

    def show_roster(self, roster: Roster, chosen: Sequence[int]) -> None:
        self.roster = roster
        units = [unit for unit in roster.view.units if unit.holder is None or unit.orders.mission != "wait"]
        with QSignalBlocker(self):
            while self.count() > len(units):
                self.takeItem(self.count() - 1)
            while self.count() < len(units):
                self.addItem(QListWidgetItem())
            for row, unit in enumerate(units):
                item, title, task = self.item(row), roster.title(unit), roster.task(unit)
                item.setData(ID, unit.id)
                item.setText(f"{title}  {roster.load(unit)}".strip())
                item.setToolTip(tooltip_text(f"{title}\n{task}"))
                item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, task)
                item.setSelected(unit.id in chosen)
        self.fit_words(0)
        if selected := self.selectedItems():
            self.scrollToItem(selected[0])
        self.viewport().update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text().isalpha():
            event.ignore()
        else:
            super().keyPressEvent(event)


class _Card(QStyledItemDelegate):
    def __init__(self, strip: UnitStrip) -> None:
        super().__init__(strip)
        self._strip = strip

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        return self._strip.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        roster = self._strip.roster
        if roster is None or (unit := roster.units.get(index.data(ID))) is None:
            return
        compact = option.rect.height() < COMPACT_BELOW
        box = QRectF(option.rect).adjusted(0, 0, -GAP, -2 * compact)
        paint_panel(painter, box, selected=bool(option.state & QStyle.StateFlag.State_Selected))
        if option.state & QStyle.StateFlag.State_HasFocus:
            paint_focus_ring(painter, self._strip, box)
        indent, margin, track = (COMPACT_INDENT, 3, 6) if compact else (68, 6, 8)
        left = QRectF(box.left(), box.top(), indent, box.height()).adjusted(margin, margin, -margin, -margin)
        paint_portrait(painter, left.adjusted(0, 0, 0, -track - 1), unit, roster.seats[unit.seat].arms)
        paint_movement(painter, left.adjusted(0, left.height() - track, 0, 0), roster.movement(unit))
        lines = lines_of(box.adjusted(indent + 2, margin - 1, -6, 1 - margin), 2 if compact else 3)
        name_size, size = (fonts.LABEL, fonts.SMALL) if compact else (fonts.SUBHEADING, fonts.LABEL)
        idle = unit.orders.mission == "wait"
        write(painter, lines[0], index.data(), fonts.font(name_size, fonts.BOLD), palette.GOLD_LIGHT)
        write(painter, lines[1], roster.task(unit), fonts.font(size), palette.DIM if idle else palette.TEXT)
        if not compact:
            write(painter, lines[2], roster.progress(unit), fonts.font(size, italic=True), palette.DIM)
