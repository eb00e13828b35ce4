"""The strip of own dragons with their orders."""

from PySide6.QtCore import (
    QModelIndex,
    QPersistentModelIndex,
    QRectF,
    QSignalBlocker,
    QSize,
    Qt,
    QTimer,
)
from PySide6.QtGui import QFontMetrics, QPainter
from PySide6.QtWidgets import (
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from dragons_client.games.talisman.map import stamps
from dragons_client.games.talisman.map.board import Board
from dragons_client.games.talisman.map.journeys import mission_icon
from dragons_client.games.talisman.scenarios.marks import is_flagship, titled
from dragons_client.games.turns.strip import COMPACT_BELOW, COMPACT_INDENT, GAP, ID, Strip, lines_of
from dragons_client.mapview.stamps import stamp
from dragons_client.theme import art, fonts, palette
from dragons_client.theme.widgets import paint_panel
from dragons_client.theme.widgets.bar import paint_bar
from dragons_client.theme.widgets.focus import paint_focus_ring
from dragons_client.theme.wording import tooltip_text
from dragons_client.theme.writing import write
from shared.games.talisman.formulas.dragons import stage, traits

_REPAINT_MS = 30

_Index = QModelIndex | QPersistentModelIndex


class DragonBar(Strip):
    def __init__(self) -> None:
        super().__init__("dragon_bar")
        self.board: Board | None = None
        self.setAccessibleName(self.tr("Your dragons"))
        self.setItemDelegate(_Card(self))
        # The cards follow a moment after the map, so that a new month is not one long frame.
        self._soon = QTimer(self, singleShot=True, interval=_REPAINT_MS)
        self._soon.timeout.connect(lambda: self.viewport().update())

    def show_board(self, board: Board) -> None:
        self.board = board
        dragons = board.view.dragons
        hint = self.tr("Double-click opens its cave. Ctrl-click makes a group.")
        metrics, tasks = QFontMetrics(fonts.font(fonts.SMALL)), set()
        with QSignalBlocker(self):
            living = {dragon.id for dragon in dragons}
            for row in reversed(range(self.count())):
                if self.item(row).data(ID) not in living:
                    self.takeItem(row)
            items = {self.item(row).data(ID): self.item(row) for row in range(self.count())}
            for dragon in dragons:
                if (item := items.get(dragon.id)) is None:
                    item = QListWidgetItem()
                    self.insertItem(0 if is_flagship(board.view, dragon.id) else self.count(), item)
                orders = board.plan.dragons[dragon.id]
                name, task = orders.rename or dragon.name, board.journeys.task(orders)
                tasks.add(task)
                item.setData(ID, dragon.id)
                item.setText(name)
                item.setToolTip(tooltip_text(f"{titled(board.view, dragon.id, name)}\n{task}\n{hint}"))
                item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, task)
                item.setSelected(dragon in board.chosen)
        longest = max(map(metrics.horizontalAdvance, tasks), default=0)
        self.fit_words(longest)
        if not self._soon.isActive():
            self._soon.start()


class _Card(QStyledItemDelegate):
    def __init__(self, bar: DragonBar) -> None:
        super().__init__(bar)
        self._bar = bar

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        return self._bar.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        board = self._bar.board
        if board is None or (dragon := board.view.dragon(index.data(ID))) is None:
            return
        compact = option.rect.height() < COMPACT_BELOW
        box = QRectF(option.rect).adjusted(0, 0, -GAP, -2 * compact)
        selected = bool(option.state & QStyle.StateFlag.State_Selected)
        orders = board.plan.dragons[dragon.id]
        flagship = is_flagship(board.view, dragon.id)
        paint_panel(painter, box, selected=selected, edge=palette.GOLD_LIGHT if flagship else palette.GOLD)
        if option.state & QStyle.StateFlag.State_HasFocus:
            paint_focus_ring(painter, self._bar, box)

        side, indent = (16 if flagship else 21, COMPACT_INDENT) if compact else (32, 64)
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

        lines = lines_of(
            box.adjusted(indent, 2 if compact else 6, -6, -1 if compact else -6), 2 if compact else 3
        )
        name_size, size = (fonts.LABEL, fonts.SMALL) if compact else (fonts.SUBHEADING, fonts.LABEL)
        # A small card has the mission's icon beside the name, which leaves the orders a whole line.
        (icon, tint), marked = mission_icon(orders), 0 if compact else 1
        art.paint_icon(painter, icon, lines[marked].adjusted(0, 0, size - lines[marked].width(), 0), tint)
        lines[marked].adjust(size + 3, 0, 0, 0)
        write(painter, lines[0], index.data(), fonts.font(name_size, fonts.BOLD), palette.GOLD_LIGHT)
        write(painter, lines[1], board.journeys.task(orders), fonts.font(size), palette.TEXT)
        if not compact:
            progress = board.journeys.summary(dragon, orders).progress
            write(painter, lines[2], progress, fonts.font(size, italic=True), palette.DIM)
