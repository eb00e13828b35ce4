"""A sheet under its heading, with buttons that mark sets of its rows."""

from collections.abc import Callable, Collection

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout

from dragons_client.theme import fonts
from dragons_client.theme.widgets import Button, ElidingLabel, Label, Panel, Role
from dragons_client.theme.widgets.sheet import Sheet
from dragons_client.theme.wording import set_tooltip


class SheetPanel(Panel):
    """``summary`` stands beside the heading. More can be added to ``column``."""

    def __init__(self, sheet: Sheet) -> None:
        super().__init__(ornate=True)
        self._sheet = sheet
        self.summary = ElidingLabel("", Role.DIM)
        self._heading = QHBoxLayout()
        self._heading.addWidget(Label(sheet.accessibleName(), Role.HEADING))
        self._heading.addSpacing(8)
        self._heading.addWidget(self.summary, 1)
        self._heading.addWidget(Label(QCoreApplication.translate("Holdings", "Mark:"), Role.DIM))
        hint = QCoreApplication.translate(
            "Holdings", "Shift or Ctrl marks several. Click a heading, or press Left or Right, to sort."
        )
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(16, 10, 16, 10)
        self.column.setSpacing(4)
        self.column.addLayout(self._heading)
        self.column.addWidget(sheet, 5)
        self.column.addWidget(ElidingLabel(hint, Role.NOTE, centred=True))
        everything = QCoreApplication.translate("Holdings", "Mark every row (Ctrl+A)")
        self.add_marker("all", QCoreApplication.translate("Holdings", "All"), everything, sheet.row_keys)

    def add_marker(self, name: str, title: str, tip: str, keys: Callable[[], Collection[int]]) -> None:
        button = Button(title, name=f"{self._sheet.objectName()}_{name}", size=fonts.LABEL)
        set_tooltip(button, tip)
        button.clicked.connect(lambda: self._sheet.mark(keys()))
        self._heading.addWidget(button)
