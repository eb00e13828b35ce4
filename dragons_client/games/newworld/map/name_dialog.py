"""Asks for the name of a colony or a landmark."""

from collections.abc import Callable

from PySide6.QtWidgets import QLineEdit, QWidget

from dragons_client.games.newworld.vocabulary import refusal
from dragons_client.theme import fonts
from dragons_client.theme.widgets import Dialog, Label, Role
from shared.games.newworld.bounds import LONGEST_NAME
from shared.games.uploads import name_fault


class NameDialog(Dialog):
    """Its field is called ``field``, and the rest are named after ``name``."""

    def __init__(
        self,
        owner: QWidget,
        title: str,
        text: str,
        deed: str,
        done: Callable[[str], object],
        *,
        name: str,
        field: str,
    ) -> None:
        super().__init__(owner, title, text, name=f"{name}_dialog", width=440)
        self.field = QLineEdit()
        self.field.setObjectName(field)
        self.field.setAccessibleName(self.tr("Name"))
        self.field.setFont(fonts.font(fonts.SUBHEADING))
        self.field.setMaxLength(LONGEST_NAME)
        self.fault = Label(role=Role.WARNING, wrap=True)
        self.body.addWidget(self.field)
        self.body.addWidget(self.fault)
        self.fault.hide()
        self.add_button(self.tr("Cancel"), name=f"{name}_cancel")
        self._confirm = self.add_button(
            deed, lambda: done(self._typed()), name=f"{name}_confirm", primary=True
        )
        self.field.textChanged.connect(self._check)

    def _typed(self) -> str:
        return " ".join(self.field.text().split())

    def _check(self) -> None:
        fault = name_fault(self._typed())
        self.fault.setText(refusal(fault or ""))
        self.fault.setVisible(bool(fault))
        self._confirm.setEnabled(not fault)
