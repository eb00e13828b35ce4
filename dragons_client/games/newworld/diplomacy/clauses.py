"""A few sentences on parchment, each beside an icon of its subject."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from dragons_client.theme import fonts, palette
from dragons_client.theme.widgets import Icon, Label

Clause = tuple[str, str]
"""An icon's name, and the words."""


class Clauses(QWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setObjectName(name)
        self._rows: list[tuple[Icon, Label]] = []
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setHorizontalSpacing(10)
        self._grid.setVerticalSpacing(4)
        self._grid.setColumnStretch(1, 1)

    def present(self, clauses: Iterable[Clause]) -> None:
        """One without words is left out."""
        shown = [each for each in clauses if each[1]]
        for row in range(len(self._rows), len(shown)):
            icon, label = Icon("star", 20), Label("", colour=palette.INK, size=fonts.LABEL, wrap=True)
            self._grid.addWidget(icon, row, 0, Qt.AlignmentFlag.AlignTop)
            self._grid.addWidget(label, row, 1)
            self._rows.append((icon, label))
        shown += [("star", "")] * (len(self._rows) - len(shown))
        for (icon, label), (subject, words) in zip(self._rows, shown, strict=True):
            icon.set_icon(subject, palette.BANNER)
            label.setText(words)
            icon.setVisible(bool(words))
            label.setVisible(bool(words))
