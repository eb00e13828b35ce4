"""The name of a piece or a place, as a heading that its owner can type over."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLineEdit

from dragons_client.theme import art, fonts
from dragons_client.theme.wording import set_tooltip


class NameField(QLineEdit):
    renamed = Signal(str)
    """The order's ``rename``: empty for the name that it has already."""

    def __init__(self, name: str, longest: int, tip: str = "") -> None:
        super().__init__()
        self.setObjectName(name)
        self.setAccessibleName(self.tr("Name"))
        set_tooltip(self, tip or self.tr("Type a new name. It is taken as the month ends."))
        self.setFont(fonts.font(fonts.HEADING, fonts.BOLD))
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setMaxLength(longest)
        quill = self.addAction(art.icon("scroll"), QLineEdit.ActionPosition.TrailingPosition)
        quill.setText(self.tr("Rename"))
        quill.triggered.connect(self._begin)
        self.textEdited.connect(self._rename)

    def show_name(self, name: str, rename: str) -> None:
        """Leaves alone what the player is typing."""
        self.setPlaceholderText(name)
        if not (self.hasFocus() and self.isModified()) and self.text() != (rename or name):
            self.setText(rename or name)

    def _begin(self) -> None:
        self.setFocus()
        self.selectAll()

    def _rename(self, typed: str) -> None:
        name = " ".join(typed.split())
        self.renamed.emit("" if name == self.placeholderText() else name)
