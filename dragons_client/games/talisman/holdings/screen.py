"""What the two tables share: a sheet at the left, and at the right the orders for all its marked rows."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QWidget

from dragons_client.games.talisman.screen import Screen
from dragons_client.theme.widgets.sheet import Sheet
from dragons_client.theme.widgets.sheet_panel import SheetPanel


class HoldingsScreen(Screen):
    def lay_out(self, sheet: Sheet, orders: QWidget) -> None:
        self.sheet = sheet
        sheet.marked.connect(self.show_marked)
        self.setFocusProxy(sheet)
        self.panel = SheetPanel(sheet)
        orders.setMaximumWidth(440)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(8)
        row.addWidget(self.panel, 74)
        row.addWidget(orders, 26)

    def show_marked(self) -> None:
        raise NotImplementedError

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.map_wanted.emit(None)
        else:
            super().keyPressEvent(event)
