"""The note on a host's pages that says what friends must type."""

from functools import partial

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QHBoxLayout, QMenu

from dragons_client.net.address import Address
from dragons_client.theme import palette
from dragons_client.theme.widgets import Button, ElidingLabel, Label, Parchment, Role
from dragons_client.theme.wording import set_tooltip


class Invitation(Parchment):
    def __init__(self, addresses: list[Address]) -> None:
        super().__init__()
        shown = ElidingLabel(
            self.tr("  or  ").join(map(Address.with_port, addresses)), Role.HEADING, colour=palette.INK
        )
        shown.setObjectName("own_address")
        copy = Button(self.tr("Copy"), name="copy_address")
        set_tooltip(copy, self.tr("Copy the address, to send it to a friend"))
        if len(addresses) == 1:
            copy.clicked.connect(partial(_copy, addresses[0]))
        else:
            menu = QMenu(copy)
            for address in addresses:
                menu.addAction(address.with_port()).triggered.connect(partial(_copy, address))
            copy.clicked.connect(lambda: menu.popup(copy.mapToGlobal(copy.rect().bottomLeft())))
        row = QHBoxLayout(self)
        row.setContentsMargins(16, 6, 8, 6)
        row.setSpacing(12)
        row.addWidget(Label(self.tr("Friends press Join, and pick you or type"), colour=palette.INK_DIM))
        row.addWidget(shown, 1)
        row.addWidget(copy)


def _copy(address: Address, _checked: bool = False) -> None:
    QGuiApplication.clipboard().setText(address.with_port())
