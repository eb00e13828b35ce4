"""Radio buttons in rows of three, with the meaning of the chosen one in words below."""

from collections.abc import Mapping

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QRadioButton, QWidget

from dragons_client.theme import fonts
from dragons_client.theme.widgets import Label, Role
from dragons_client.theme.wording import set_tooltip

_ACROSS = 3


class Choices(QWidget):
    """A button is called ``<name>_<key>``. ``options`` has each key's title and meaning."""

    picked = Signal(str)

    def __init__(self, name: str, options: Mapping[str, tuple[str, str]]) -> None:
        super().__init__()
        self._options = dict(options)
        self._group = QButtonGroup(self)
        self._group.idClicked.connect(self._pick)
        self._meaning = Label("", Role.DIM, wrap=True, size=14)
        self._meaning.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._meaning.setFixedHeight(2 * self._meaning.fontMetrics().height())
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(2)
        for index, (key, (title, _)) in enumerate(options.items()):
            button = QRadioButton(title)
            button.setObjectName(f"{name}_{key}")
            button.setFont(fonts.font(fonts.BODY, fonts.BOLD))
            self._group.addButton(button, index)
            grid.addWidget(button, *divmod(index, _ACROSS))
        grid.addWidget(self._meaning, grid.rowCount(), 0, 1, _ACROSS)

    def show_choice(self, chosen: str, barred: Mapping[str, str]) -> None:
        """``barred`` has the reason for each option that cannot be picked."""
        for index, (key, (_, meaning)) in enumerate(self._options.items()):
            button = self._group.button(index)
            button.setEnabled(key == chosen or key not in barred)
            set_tooltip(button, barred.get(key, meaning))
            if key == chosen:
                button.setChecked(True)
                self._meaning.setText(meaning)

    def _pick(self, index: int) -> None:
        self.picked.emit(list(self._options)[index])
