"""A number that matters, large, beside its icon."""

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from dragons_client.theme import fonts
from dragons_client.theme.widgets.icon import Icon
from dragons_client.theme.widgets.label import Label, Role


class Figure(QWidget):
    """An optional ``title`` in small capitals, the icon and number, and an optional ``caption`` below."""

    def __init__(
        self,
        icon: str,
        parent: QWidget | None = None,
        *,
        title: str = "",
        caption: str = "",
        name: str = "",
        size: int = fonts.FIGURE,
    ) -> None:
        super().__init__(parent)
        self.setObjectName(name)
        self.title = Label("", Role.SMALL_CAPS, self, centred=True)
        self.value = Label("", Role.FIGURE, self, size=size)
        self.caption = Label("", Role.DIM, self, centred=True)
        # The face's generous line spacing is of no use to a row of digits.
        self.value.setFixedHeight(size + 4)
        row = QHBoxLayout()
        row.setSpacing(4)
        row.addStretch()
        row.addWidget(Icon(icon, size - 2))
        row.addWidget(self.value)
        row.addStretch()
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addStretch()
        column.addWidget(self.title)
        column.addLayout(row)
        column.addWidget(self.caption)
        column.addStretch()
        self.set_title(title)
        self.set_caption(caption)

    def set_value(self, text: str, colour: QColor | None = None) -> None:
        """Shows a number, as written by ``wording.number`` or ``wording.signed``."""
        self.value.setText(text)
        self.value.set_colour(colour)
        self._name_for_screen_readers()

    def set_title(self, text: str) -> None:
        self.title.setText(text)
        self.title.setVisible(bool(text))
        self._name_for_screen_readers()

    def set_caption(self, text: str, colour: QColor | None = None) -> None:
        self.caption.setText(text)
        self.caption.set_colour(colour)
        self.caption.setVisible(bool(text))
        self._name_for_screen_readers()

    def _name_for_screen_readers(self) -> None:
        parts = (self.title.text(), self.value.text(), self.caption.text())
        self.setAccessibleName(" ".join(" ".join(parts).split()))
