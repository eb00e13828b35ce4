"""Host with options: a password, closed registration, another port, the page for guests."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QSpinBox

from dragons_client.net.address import HIGHEST_PORT
from dragons_client.net.hosted_server import HostOptions
from dragons_client.shell.start.card import Card
from dragons_client.shell.widgets.fields import PasswordField
from dragons_client.theme.widgets import Label, Role
from dragons_client.theme.wording import set_tooltip
from shared.protocol.launch import GATHER


class HostCard(Card):
    """Shown on request, and when the server could not start."""

    options_given = Signal(object)

    def __init__(self) -> None:
        super().__init__("host", "")
        self.heading.setText(self.tr("Host with options"))
        hint = self.tr(
            "A password here is the server's: every guest must give it. These options are kept for next time."
        )
        self.body.addWidget(Label(hint, Role.DIM, wrap=True, centred=True))
        self._password = PasswordField()
        self._password.setPlaceholderText(self.tr("none"))
        set_tooltip(self._password, self.tr("Friends must give it to log in or register"))
        self.add_field(self.tr("Password"), self._password, "host_password")
        self._port = QSpinBox(minimum=0, maximum=HIGHEST_PORT)
        self._port.setSpecialValueText(self.tr("any free one"))
        set_tooltip(self._port, self.tr("Change it if another program uses this one"))
        self.add_field(self.tr("Port"), self._port, "port")
        self._open = QCheckBox(self.tr("New players may register"))
        self._open.setObjectName("registration_open")
        set_tooltip(self._open, self.tr("Without it, only those who have an account here can log in"))
        self.body.addWidget(self._open)
        self._guest_page = QCheckBox(self.tr("Offer the game to guests"))
        self._guest_page.setObjectName("guest_page")
        tip = self.tr("On a web page, for those with no internet. Gather it at home first: {command}")
        set_tooltip(self._guest_page, tip.format(command=GATHER))
        self.body.addWidget(self._guest_page)
        button = self.add_button(
            self.tr("Host"), self.tr("Start your server with these options"), "host_again"
        )
        button.clicked.connect(self._submit)
        for field in (self._password, self._port.lineEdit()):
            field.returnPressed.connect(button.click)
        self.setFocusProxy(self._password)
        self._usual_port = 0

    def show_options(self, options: HostOptions, usual_port: int) -> None:
        self._usual_port = usual_port
        self._port.setValue(usual_port if options.port is None else options.port)
        self._password.setText(options.server_password)
        self._open.setChecked(options.registration_open)
        self._guest_page.setChecked(options.guest_page)

    def _submit(self) -> None:
        port = None if self._port.value() == self._usual_port else self._port.value()
        self.options_given.emit(
            HostOptions(
                port=port,
                server_password=self._password.text(),
                registration_open=self._open.isChecked(),
                guest_page=self._guest_page.isChecked(),
            )
        )
