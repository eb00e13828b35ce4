"""The bottom strip of one who gives no more orders. Its button brings back the card that says why."""

from PySide6.QtWidgets import QHBoxLayout

from dragons_client.theme.widgets import Button, Icon, Label, Panel, Role
from dragons_client.theme.wording import set_tooltip


class Sidelines(Panel):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("sidelines")
        self._words = Label("", Role.SUBHEADING, wrap=True)
        self.button = Button(name="sidelines_open", primary=True, size=18)
        set_tooltip(self.button, self.tr("Open the card again"))
        row = QHBoxLayout(self)
        row.setContentsMargins(20, 6, 20, 6)
        row.setSpacing(14)
        row.addWidget(Icon("eye", 40))
        row.addWidget(self._words, 1)
        row.addWidget(self.button)

    def present(self, over: bool, spectator: bool) -> None:
        watching = self.tr("You are watching.") if spectator else self.tr("You are out, and watching.")
        self._words.setText(self.tr("The game is over.") if over else watching)
        self.button.setText(self.tr("Final standings") if over else self.tr("What now?"))
