"""What the two tables share: a sheet at the left, and at the right the orders for all its marked rows."""

from collections.abc import Callable, Collection

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from dragons_client.games.talisman.screen import Screen
from dragons_client.theme import fonts
from dragons_client.theme.widgets import Button, ElidingLabel, Label, Panel, Role
from dragons_client.theme.widgets.sheet import Sheet
from dragons_client.theme.wording import set_tooltip


class HoldingsScreen(Screen):
    def lay_out(self, sheet: Sheet, orders: QWidget) -> None:
        self.sheet = sheet
        sheet.marked.connect(self.show_marked)
        self.setFocusProxy(sheet)
        self._heading = QHBoxLayout()
        self._heading.addWidget(Label(sheet.accessibleName(), Role.HEADING), 1)
        self._heading.addWidget(Label(QCoreApplication.translate("Holdings", "Mark:"), Role.DIM))
        hint = QCoreApplication.translate(
            "Holdings", "Shift or Ctrl marks several. Click a heading, or press Left or Right, to sort."
        )
        panel = Panel(ornate=True)
        column = QVBoxLayout(panel)
        column.setContentsMargins(16, 10, 16, 10)
        column.setSpacing(4)
        column.addLayout(self._heading)
        column.addWidget(sheet, 1)
        column.addWidget(ElidingLabel(hint, Role.NOTE, centred=True))
        orders.setMaximumWidth(440)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(8)
        row.addWidget(panel, 74)
        row.addWidget(orders, 26)
        everything = QCoreApplication.translate("Holdings", "Mark every row (Ctrl+A)")
        self.add_marker("all", QCoreApplication.translate("Holdings", "All"), everything, sheet.row_keys)

    def add_marker(self, name: str, title: str, tip: str, keys: Callable[[], Collection[int]]) -> None:
        """A button above the sheet that marks those rows."""
        button = Button(title, name=f"{self.sheet.objectName()}_{name}", size=fonts.LABEL)
        set_tooltip(button, tip)
        button.clicked.connect(lambda: self.sheet.mark(keys()))
        self._heading.addWidget(button)

    def show_marked(self) -> None:
        raise NotImplementedError

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.map_wanted.emit(None)
        else:
            super().keyPressEvent(event)
