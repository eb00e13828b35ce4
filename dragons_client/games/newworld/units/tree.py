"""The tree of who holds whom. Rows are dragged by mouse, or cut and pasted by keyboard."""

from collections.abc import Sequence

from PySide6.QtCore import QItemSelectionModel, QPoint, QRect, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QApplication, QHeaderView, QTreeWidget, QTreeWidgetItem

from dragons_client.games.newworld.units import drops
from dragons_client.games.newworld.units.dragging import Dragging
from dragons_client.games.newworld.units.roster import Roster
from dragons_client.games.newworld.vocabulary import mission_icon
from dragons_client.theme import art, fonts, palette
from dragons_client.theme.wording import number, tooltip_text
from shared.games.newworld.rules import allowance
from shared.games.newworld.units.unit import Unit

_ID = Qt.ItemDataRole.UserRole
_SCROLL_EDGE = 18


class UnitTree(QTreeWidget):
    chosen = Signal(list)
    opened = Signal(int)
    """A row was double-clicked, or Enter was pressed on it."""

    def __init__(self, dragging: Dragging, *, full: bool) -> None:
        super().__init__()
        self._dragging, self._full = dragging, full
        self._roster: Roster | None = None
        self._items: dict[int, QTreeWidgetItem] = {}
        self._shape: list[tuple[int, int | None]] = []
        self._pressed: tuple[QPoint, int] | None = None
        self._aimed: int | None = None
        self._cut: list[int] = []
        self.setObjectName("unit_directory" if full else "unit_tree")
        self.setAccessibleName(self.tr("Who holds whom"))
        self.setAccessibleDescription(self.tr("Ctrl+X picks a unit up, and Ctrl+V puts it in another."))
        self.setFont(fonts.font(fonts.LABEL))
        self.setSelectionMode(self.SelectionMode.ExtendedSelection)
        self.setUniformRowHeights(True)
        self.setExpandsOnDoubleClick(False)
        self.setIndentation(22 if full else 13)
        self.setIconSize(QSize(24, 24) if full else QSize(18, 18))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setStyleSheet(f"QTreeView::item {{ padding: 3px {6 if full else 2}px; }}")
        self._set_up_columns()
        dragging.sites[self.viewport()] = self._drop_at
        dragging.ended.connect(lambda: self._aim(None))
        self.itemSelectionChanged.connect(lambda: self.chosen.emit(self._selected()))
        self.itemDoubleClicked.connect(lambda item: self.opened.emit(item.data(0, _ID)))

    def _set_up_columns(self) -> None:
        header = self.header()
        if self._full:
            titles = [self.tr("Unit"), self.tr("Level"), self.tr("Holds"), self.tr("Movement")]
            self.setHeaderLabels([*titles, self.tr("Where"), self.tr("Mission"), self.tr("Outlook")])
            self.setAlternatingRowColors(True)
            header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        else:
            self.setColumnCount(2)
            header.hide()
            header.setStretchLastSection(False)
            header.setMinimumSectionSize(20)
            header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
            header.resizeSection(1, 26)

    def show_roster(self, roster: Roster, chosen: Sequence[int]) -> None:
        with QSignalBlocker(self):
            if roster is not self._roster:
                self._roster = roster
                self._cut = [unit for unit in self._cut if unit in roster.units]
                self._arrange(roster)
                for unit in roster.view.units:
                    self._describe(roster, unit)
            if set(chosen) != set(self._selected()):
                self.clearSelection()
                for each in chosen:
                    self._items[each].setSelected(True)
                if chosen:
                    self.setCurrentItem(self._items[chosen[0]], 0, QItemSelectionModel.SelectionFlag.NoUpdate)
                    self.scrollToItem(self._items[chosen[0]])

    def item_of(self, unit: int) -> QTreeWidgetItem:
        return self._items[unit]

    def rect_of(self, unit: int) -> QRect:
        """Its row, in the viewport."""
        return self.visualItemRect(self._items[unit])

    def _arrange(self, roster: Roster) -> None:
        shape = [(unit.id, unit.holder) for unit in roster.view.units]
        if shape == self._shape:
            return
        folded = {unit for unit, item in self._items.items() if item.childCount() and not item.isExpanded()}
        scrolled = self.verticalScrollBar().value()
        self.clear()
        self._shape, self._items = shape, {}

        def add(parent: QTreeWidgetItem, holder: int | None) -> None:
            for unit in sorted(roster.inside(holder), key=lambda each: not roster.load(each)):
                item = self._items[unit.id] = QTreeWidgetItem(parent)
                item.setData(0, _ID, unit.id)
                item.setIcon(0, art.icon(unit.kind))
                add(item, unit.id)
                item.setExpanded(unit.id not in folded)

        add(self.invisibleRootItem(), None)
        self.doItemsLayout()
        self.verticalScrollBar().setValue(scrolled)

    def _describe(self, roster: Roster, unit: Unit) -> None:
        item, title, task = self._items[unit.id], roster.title(unit), roster.task(unit)
        busy = unit.orders.mission != "wait"
        if self._full:
            whole = allowance(roster.view.rules, roster.view.terms, unit)
            cells = [title, number(unit.level), roster.load(unit), f"{whole - unit.spent}/{whole}"]
            cells += [roster.place(unit.area), task, roster.progress(unit) if busy else ""]
        else:
            cells = [f"{title}  {roster.load(unit)}".strip(), ""]
        for column, cell in enumerate(cells):
            item.setText(column, cell)
            item.setToolTip(column, tooltip_text(cell if self._full else f"{title}\n{task}"))
            item.setForeground(column, palette.DISABLED if unit.id in self._cut else palette.TEXT)
        item.setData(0, Qt.ItemDataRole.AccessibleDescriptionRole, task)
        marked = busy or unit.holder is None
        icon = art.icon(mission_icon(unit.orders.mission)) if marked else None
        item.setData(5 if self._full else 1, Qt.ItemDataRole.DecorationRole, icon)

    def _selected(self) -> list[int]:
        return [item.data(0, _ID) for item in self.selectedItems()]

    def _unit_at(self, pixel: QPoint) -> int | None:
        item = self.itemAt(pixel)
        return item.data(0, _ID) if item else None

    def _drop_at(self, carried: Sequence[int], pixel: QPoint) -> drops.Drop | None:
        self._aim(self._unit_at(pixel))
        return self._drop_on(carried, self._aimed)

    def _drop_on(self, carried: Sequence[int], other: int | None) -> drops.Drop | None:
        roster = self._roster
        if roster is None or not (units := [roster.units[each] for each in carried if each in roster.units]):
            return None
        return (
            drops.on_nothing(roster, units)
            if other is None
            else drops.on_unit(roster, units, roster.units[other])
        )

    def _aim(self, unit: int | None) -> None:
        if unit != self._aimed:
            self._aimed = unit
            self.viewport().update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._aimed in self._items:
            with QPainter(self.viewport()) as painter:
                painter.setPen(QPen(palette.GOLD_LIGHT, 2))
                painter.drawRect(self.rect_of(self._aimed).adjusted(1, 1, -1, -1))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        pixel = event.position().toPoint()
        unit = self._unit_at(pixel) if event.button() == Qt.MouseButton.LeftButton else None
        self._pressed = None if unit is None else (pixel, unit)
        # A press on one of a group may begin a drag of them all, so the choice waits for the release.
        if not self._is_on_group(event):
            super().mousePressEvent(event)

    def _is_on_group(self, event: QMouseEvent) -> bool:
        group = self._selected()
        return bool(self._pressed and len(group) > 1 and self._pressed[1] in group and not event.modifiers())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        pixel, roster = event.position().toPoint(), self._roster
        if self._pressed and roster and self._pressed[1] in roster.units:
            start, unit = self._pressed
            if (pixel - start).manhattanLength() >= QApplication.startDragDistance():
                self._pressed = None
                units = self._selected() if unit in self._selected() else [unit]
                self._dragging.begin(units, roster.group_title([roster.units[each] for each in units]))
        if self._dragging.units:
            self._aim(None)
            self._scroll_towards(pixel)
            self._dragging.move(event.globalPosition().toPoint())
        elif not event.buttons():
            super().mouseMoveEvent(event)

    def _scroll_towards(self, pixel: QPoint) -> None:
        if 0 <= pixel.x() < self.width():
            rows = (pixel.y() > self.viewport().height() - _SCROLL_EDGE) - (pixel.y() < _SCROLL_EDGE)
            self.verticalScrollBar().setValue(self.verticalScrollBar().value() + rows)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._dragging.units:
            self._dragging.release(event.globalPosition().toPoint())
        elif self._pressed and self._is_on_group(event):
            self.chosen.emit([self._pressed[1]])
        elif self._pressed:
            super().mouseReleaseEvent(event)
        self._pressed = None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        current = self.currentIndex().siblingAtColumn(0).data(_ID)
        if event.matches(QKeySequence.StandardKey.Cut):
            self._pick_up(self._selected())
        elif event.matches(QKeySequence.StandardKey.Paste):
            if not self._cut:
                self._dragging.dropped.emit(self.tr("Pick a unit up with Ctrl+X first."))
            elif drop := self._drop_on(self._cut, current):
                if not isinstance(drop.outcome, str):
                    self._pick_up([])
                self._dragging.dropped.emit(drop.outcome)
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and current is not None:
            self.opened.emit(current)
        elif event.text().isalpha() or event.key() == Qt.Key.Key_Escape:
            # Letters are the screen's commands, and no search.
            event.ignore()
        else:
            super().keyPressEvent(event)

    def _pick_up(self, units: list[int]) -> None:
        self._cut = units
        if roster := self._roster:
            for unit in roster.view.units:
                self._describe(roster, unit)
