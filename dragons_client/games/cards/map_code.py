"""The code of a finished game's map, with a button that copies it."""

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QHBoxLayout, QWidget

from dragons_client.theme.widgets import Button, ElidingLabel, Label, Role
from dragons_client.theme.wording import set_tooltip


class MapCodeLine(QWidget):
    def __init__(self, place: QHBoxLayout) -> None:
        super().__init__()
        self.code = ElidingLabel("", Role.STRONG)
        self.code.setObjectName("map_code")
        self._copy = Button(QCoreApplication.translate("Ending", "Copy"), name="copy_map_code", icon="scroll")
        set_tooltip(
            self._copy,
            QCoreApplication.translate("Ending", "A host who enters this code gets the same land again."),
        )
        self._copy.clicked.connect(self._copy_code)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(Label(QCoreApplication.translate("Ending", "Map code"), Role.SMALL_CAPS))
        row.addWidget(self.code, 1)
        row.addWidget(self._copy)
        place.addWidget(self)

    def _copy_code(self) -> None:
        QGuiApplication.clipboard().setText(self.code.text())
        self._copy.setText(QCoreApplication.translate("Ending", "Copied"))
        self._copy.set_icon("tick")
