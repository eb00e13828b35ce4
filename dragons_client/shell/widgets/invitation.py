"""The note on a host's pages that says what friends must type."""

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QHBoxLayout, QMenu

from dragons_client.net.address import Address
from dragons_client.theme import palette
from dragons_client.theme.widgets import Button, ElidingLabel, Label, Parchment, Role
from dragons_client.theme.wording import set_tooltip
from shared.protocol.launch import LOOPBACK


class Invitation(Parchment):
    def __init__(self, addresses: list[Address]) -> None:
        super().__init__()
        self._lead = Label(colour=palette.INK_DIM)
        self._shown = ElidingLabel("", Role.HEADING, colour=palette.INK)
        self._shown.setObjectName("own_address")
        self._button = Button(self.tr("Copy"), name="copy_address")
        set_tooltip(self._button, self.tr("Copy the address, to send it to a friend"))
        self._button.clicked.connect(self._copy)
        self._menu = QMenu(self)
        self._menu.setObjectName("addresses_to_copy")
        self._menu.triggered.connect(lambda action: QGuiApplication.clipboard().setText(action.data()))
        row = QHBoxLayout(self)
        row.setContentsMargins(16, 6, 8, 6)
        row.setSpacing(12)
        row.addWidget(self._lead)
        row.addWidget(self._shown, 1)
        row.addWidget(self._button)
        self.show_addresses(addresses)

    def show_addresses(self, addresses: list[Address]) -> None:
        self._addresses = [address.with_port() for address in addresses]
        self._shown.setText(self.tr("  or  ").join(self._addresses))
        self._lead.setText(
            self.tr("No network. Only this computer can join, at")
            if addresses[0].host == LOOPBACK
            else self.tr("Friends press Join, and pick you or type")
        )

    def _copy(self) -> None:
        if len(self._addresses) == 1:
            QGuiApplication.clipboard().setText(self._addresses[0])
            return
        self._menu.clear()
        for address in self._addresses:
            self._menu.addAction(address).setData(address)
        self._menu.popup(self._button.mapToGlobal(self._button.rect().bottomLeft()))
