"""An ornate panel under a heading, for the columns of a screen."""

from PySide6.QtWidgets import QVBoxLayout, QWidget

from dragons_client.theme.widgets import ElidingLabel, Panel, Role, Rule


class TitledPanel(Panel):
    """More can be added to its ``column``."""

    def __init__(self, title: str, *contents: QWidget) -> None:
        super().__init__(ornate=True)
        self.setMinimumWidth(300)
        self.title = ElidingLabel(title, Role.HEADING, centred=True)
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(16, 10, 16, 14)
        self.column.setSpacing(4)
        for widget in (self.title, Rule(), *contents):
            self.column.addWidget(widget)
