"""The right of the trade screen: the nation's orders, above its crates or the market's results."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout

from dragons_client.theme.widgets import ElidingLabel, IconButton, Panel, Role
from dragons_client.theme.widgets.listing import Entry, Listing


class Ledger(Panel):
    """A list under a heading that counts its rows. Buttons can be added to its ``heading``."""

    def __init__(self, name: str, title: str, empty_text: str) -> None:
        super().__init__(ornate=True)
        self._name, self.title = title, ElidingLabel(title, Role.SUBHEADING)
        self.rows = Listing(name, title, empty_text)
        self.heading, column = QHBoxLayout(), QVBoxLayout(self)
        self.heading.setSpacing(3)
        self.heading.addWidget(self.title, 1)
        column.setContentsMargins(12, 11, 12, 13)
        column.setSpacing(4)
        column.addLayout(self.heading)
        column.addWidget(self.rows, 1)

    def show_rows(self, rows: Sequence[Entry]) -> None:
        self.title.setText(f"{self._name} ({len(rows)})" if rows else self._name)
        self.rows.show_entries(rows)


class Orders(Ledger):
    edit_wanted = Signal(int)
    cancelled = Signal(int)

    def __init__(self) -> None:
        super().__init__("trade_orders", "", "")
        self._name = self.tr("Orders")
        self.rows.setAccessibleName(self._name)
        self.rows.empty_text = self.tr("No trade is ordered. Pick a partner at the left.")
        self._edit = IconButton("scroll", self.tr("Change this order (Enter)"), name="trade_edit", side=28)
        self._cancel = IconButton(
            "cross", self.tr("Cancel this order (Delete)"), name="trade_cancel", side=28
        )
        self.heading.addWidget(self._edit)
        self.heading.addWidget(self._cancel)
        for wish in (self._edit.clicked, self.rows.opened, self.rows.itemClicked):
            wish.connect(lambda *_: self.edit_wanted.emit(self.rows.currentRow()))
        self._cancel.clicked.connect(lambda: self.cancelled.emit(self.rows.currentRow()))

    def show_rows(self, rows: Sequence[Entry]) -> None:
        row = min(self.rows.currentRow(), len(rows) - 1)
        super().show_rows(rows)
        self.rows.choose(row)
        for button in (self._edit, self._cancel):
            button.setEnabled(bool(rows))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self._cancel.click()
        else:
            super().keyPressEvent(event)
