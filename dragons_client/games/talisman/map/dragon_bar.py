"""The strip of own dragons with their orders. Cards shrink to two rows once a row cannot hold them all."""

from collections.abc import Sequence

from PySide6.QtCore import (
    QModelIndex,
    QPersistentModelIndex,
    QRectF,
    QSignalBlocker,
    QSize,
    Qt,
    QTimer,
    Signal,
)
from PySide6.QtGui import QColor, QFont, QFontMetrics, QKeyEvent, QPainter, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import (
    QApplication,
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from dragons_client.games.talisman.map import stamps
from dragons_client.games.talisman.map.board import Board
from dragons_client.games.talisman.map.journeys import mission_icon
from dragons_client.games.talisman.scenarios.marks import is_flagship, titled
from dragons_client.mapview.stamps import stamp
from dragons_client.theme import art, fonts, palette
from dragons_client.theme.widgets import paint_panel
from dragons_client.theme.widgets.bar import paint_bar
from dragons_client.theme.widgets.focus import paint_focus_ring
from dragons_client.theme.wording import tooltip_text
from shared.games.talisman.formulas.dragons import stage, traits

_ID = Qt.ItemDataRole.UserRole
_NARROWEST, _WIDEST, _COMPACT = 190, 250, 150
_COMPACT_BELOW = 60
_GAP = 5
_REPAINT_MS = 30
_COMPACT_INDENT = 34

_Index = QModelIndex | QPersistentModelIndex


class DragonBar(QListWidget):
    chosen = Signal(list)
    opened = Signal(int)
    """A dragon was double-clicked, or Enter was pressed on it."""

    def __init__(self) -> None:
        super().__init__()
        self.board: Board | None = None
        self._compact_width = _COMPACT
        self.setObjectName("dragon_bar")
        self.setAccessibleName(self.tr("Your dragons"))
        self.setStyleSheet("#dragon_bar { background: transparent; border: none; }")
        self.setItemDelegate(_Card(self))
        self.setWrapping(True)
        self.setUniformItemSizes(True)
        self.setResizeMode(self.ResizeMode.Adjust)
        self.setSelectionMode(self.SelectionMode.ExtendedSelection)
        self.setHorizontalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumSize(_NARROWEST, 76)
        # The cards follow a moment after the map, so that a new month is not one long frame.
        self._soon = QTimer(self, singleShot=True, interval=_REPAINT_MS)
        self._soon.timeout.connect(lambda: self.viewport().update())
        self.itemSelectionChanged.connect(self._report_choice)
        self.itemDoubleClicked.connect(self._open)

    def show_board(self, board: Board) -> None:
        self.board = board
        dragons = board.view.dragons
        hint = self.tr("Double-click opens its cave. Ctrl-click makes a group.")
        metrics, tasks = QFontMetrics(fonts.font(fonts.SMALL)), set()
        with QSignalBlocker(self):
            living = {dragon.id for dragon in dragons}
            for row in reversed(range(self.count())):
                if self.item(row).data(_ID) not in living:
                    self.takeItem(row)
            items = {self.item(row).data(_ID): self.item(row) for row in range(self.count())}
            for dragon in dragons:
                if (item := items.get(dragon.id)) is None:
                    item = QListWidgetItem()
                    self.insertItem(0 if is_flagship(board.view, dragon.id) else self.count(), item)
                orders = board.plan.dragons[dragon.id]
                name, task = orders.rename or dragon.name, board.journeys.task(orders)
                tasks.add(task)
                item.setData(_ID, dragon.id)
                item.setText(name)
                item.setToolTip(tooltip_text(f"{titled(board.view, dragon.id, name)}\n{task}\n{hint}"))
                item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, task)
                item.setSelected(dragon in board.chosen)
        longest = max(map(metrics.horizontalAdvance, tasks), default=0)
        self._compact_width = max(_COMPACT, longest + _COMPACT_INDENT + _GAP + 8)
        self._fit_cards()
        if not self._soon.isActive():
            self._soon.start()

    def item_of(self, dragon: int) -> QListWidgetItem:
        return next(self.item(row) for row in range(self.count()) if self.item(row).data(_ID) == dragon)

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
        self.chosen.emit([item.data(_ID) for item in self.selectedItems()])

    def _open(self, item: QListWidgetItem) -> None:
        self.opened.emit(item.data(_ID))


class _Card(QStyledItemDelegate):
    def __init__(self, bar: DragonBar) -> None:
        super().__init__(bar)
        self._bar = bar

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        return self._bar.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        board = self._bar.board
        if board is None or (dragon := board.view.dragon(index.data(_ID))) is None:
            return
        compact = option.rect.height() < _COMPACT_BELOW
        box = QRectF(option.rect).adjusted(0, 0, -_GAP, -2 * compact)
        selected = bool(option.state & QStyle.StateFlag.State_Selected)
        orders = board.plan.dragons[dragon.id]
        flagship = is_flagship(board.view, dragon.id)
        paint_panel(painter, box, selected=selected, edge=palette.GOLD_LIGHT if flagship else palette.GOLD)
        if option.state & QStyle.StateFlag.State_HasFocus:
            paint_focus_ring(painter, self._bar, box)

        side, indent = (16 if flagship else 21, _COMPACT_INDENT) if compact else (32, 64)
        left = box.adjusted(0, 0, indent - box.width(), 0)
        arms, ratio = board.wizards[dragon.seat].arms, self._bar.devicePixelRatioF()
        kind = dragon.breed, stage(board.view.rules, dragon)
        token = stamps.token(
            arms, side, 1, bool(dragon.parts), selected and not compact, ratio, kind, flagship
        )
        stamp(painter, token, left.adjusted(0, 0, 0, -7 if compact else -14).center())
        health = (
            left.adjusted(6, box.height() - 10, -6, -4)
            if compact
            else left.adjusted(10, box.height() - 16, -10, -8)
        )
        paint_bar(
            painter, health, dragon.health / traits(board.view.rules, dragon).full_health, palette.HEALTH
        )

        lines = _lines(
            box.adjusted(indent, 2 if compact else 6, -6, -1 if compact else -6), 2 if compact else 3
        )
        name_size, size = (fonts.LABEL, fonts.SMALL) if compact else (fonts.SUBHEADING, fonts.LABEL)
        # A small card has the mission's icon beside the name, which leaves the orders a whole line.
        (icon, tint), marked = mission_icon(orders), 0 if compact else 1
        art.paint_icon(painter, icon, lines[marked].adjusted(0, 0, size - lines[marked].width(), 0), tint)
        lines[marked].adjust(size + 3, 0, 0, 0)
        _write(painter, lines[0], index.data(), fonts.font(name_size, fonts.BOLD), palette.GOLD_LIGHT)
        _write(painter, lines[1], board.journeys.task(orders), fonts.font(size), palette.TEXT)
        if not compact:
            progress = board.journeys.summary(dragon, orders).progress
            _write(painter, lines[2], progress, fonts.font(size, italic=True), palette.DIM)


def _lines(box: QRectF, count: int) -> Sequence[QRectF]:
    height = box.height() / count
    return [QRectF(box.left(), box.top() + line * height, box.width(), height) for line in range(count)]


def _write(painter: QPainter, line: QRectF, text: str, font: QFont, colour: QColor) -> None:
    painter.setFont(font)
    painter.setPen(colour)
    shown = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(line.width()))
    painter.drawText(line, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip, shown)
