"""The note on a host's pages that says what friends must type."""

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QHBoxLayout

from dragons_client.net.address import Address
from dragons_client.theme import palette
from dragons_client.theme.widgets import Button, ElidingLabel, Label, Parchment, Role
from dragons_client.theme.wording import set_tooltip


class Invitation(Parchment):
    def __init__(self, addresses: list[Address]) -> None:
        super().__init__()
        shown = ElidingLabel(self.tr("  or  ").join(map(str, addresses)), Role.HEADING, colour=palette.INK)
        shown.setObjectName("own_address")
        copy = Button(self.tr("Copy"), name="copy_address")
        set_tooltip(copy, self.tr("Copy {address}").format(address=addresses[0]))
        copy.clicked.connect(lambda: QGuiApplication.clipboard().setText(str(addresses[0])))
        row = QHBoxLayout(self)
        row.setContentsMargins(16, 6, 8, 6)
        row.setSpacing(12)
        row.addWidget(Label(self.tr("Friends press Join and type"), colour=palette.INK_DIM))
        row.addWidget(shown, 1)
        row.addWidget(copy)
