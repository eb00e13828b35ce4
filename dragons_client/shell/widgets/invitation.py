"""The note on a host's pages that says what friends must type."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QGridLayout, QMenu

from dragons_client.net.address import Address
from dragons_client.theme import palette
from dragons_client.theme.widgets import Button, ElidingLabel, Label, Parchment, Role
from dragons_client.theme.wording import set_tooltip
from shared.protocol.launch import LOOPBACK

_WIDEST_NAME = 220


class Invitation(Parchment):
    def __init__(self, server: str, addresses: list[Address], page_port: int | None) -> None:
        super().__init__()
        self._server = self.fontMetrics().elidedText(server, Qt.TextElideMode.ElideRight, _WIDEST_NAME)
        self._lead = Label(colour=palette.INK_DIM)
        self._shown = ElidingLabel("", Role.HEADING, colour=palette.INK)
        self._shown.setObjectName("own_address")
        self._button = Button(self.tr("Copy"), name="copy_address")
        set_tooltip(self._button, self.tr("Copy the address, to send it to a friend"))
        self._button.clicked.connect(self._copy)
        self._menu = QMenu(self)
        self._menu.setObjectName("addresses_to_copy")
        self._menu.triggered.connect(lambda action: QGuiApplication.clipboard().setText(action.data()))
        self._page_lead = Label(self.tr("Guests who lack the game open"), colour=palette.INK_DIM)
        self._page = ElidingLabel("", Role.SUBHEADING, colour=palette.INK)
        self._page.setObjectName("page_address")
        grid = QGridLayout(self)
        grid.setContentsMargins(16, 6, 8, 6)
        grid.setHorizontalSpacing(12)
        grid.setVerticalSpacing(0)
        grid.setColumnStretch(1, 1)
        grid.addWidget(self._lead, 0, 0)
        grid.addWidget(self._shown, 0, 1)
        grid.addWidget(self._page_lead, 1, 0)
        grid.addWidget(self._page, 1, 1)
        grid.addWidget(self._button, 0, 2, 2, 1)
        self.show_addresses(addresses, page_port)

    def show_addresses(self, addresses: list[Address], page_port: int | None) -> None:
        self._addresses = [address.with_port() for address in addresses]
        self._shown.setText(self.tr("  or  ").join(self._addresses))
        pages = [f"http://{Address(host, page_port).with_port()}" for host, _ in addresses if page_port]
        self._addresses += pages
        self._page.setText(self.tr("  or  ").join(pages))
        for label in (self._page_lead, self._page):
            label.setVisible(bool(pages))
        self._lead.setText(
            self.tr("No network. Only this computer can join, at")
            if addresses[0].host == LOOPBACK
            else self.tr("Friends press Join, and pick “{server}” or type").format(server=self._server)
        )

    def _copy(self) -> None:
        if len(self._addresses) == 1:
            QGuiApplication.clipboard().setText(self._addresses[0])
            return
        self._menu.clear()
        for address in self._addresses:
            self._menu.addAction(address).setData(address)
        self._menu.popup(self._button.mapToGlobal(self._button.rect().bottomLeft()))
