"""The tick box of New World's panels."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox

from dragons_client.theme import fonts
from dragons_client.theme.wording import set_tooltip


class TickBox(QCheckBox):
    """A click leaves the keyboard where it was, so that the screen's own keys go on working."""

    def __init__(self, name: str, text: str, tip: str = "") -> None:
        super().__init__(text)
        self.setObjectName(name)
        self.setAccessibleName(text)
        self.setFont(fonts.font(fonts.LABEL))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        set_tooltip(self, tip)
