"""The start page's small forms: an address, a login, another port, and a wait."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QSpinBox, QVBoxLayout, QWidget

from dragons_client.net.address import HIGHEST_PORT, Address
from dragons_client.shell.wording import grouped, sentence
from dragons_client.theme import art, fonts
from dragons_client.theme.widgets import Button, ElidingLabel, Label, Role
from dragons_client.theme.wording import set_tooltip
from shared.mistake import Mistake
from shared.protocol.limits import LONGEST_PASSWORD


class Card(QWidget):
    """A heading, a ``body``, a place for what went wrong, and ``buttons`` that begin with Back."""

    def __init__(self, name: str, heading: str) -> None:
        super().__init__()
        self.setObjectName(f"{name}_card")
        self.heading = ElidingLabel(heading, Role.HEADING, centred=True)
        self.problem = Label("", Role.WARNING, size=fonts.LABEL, wrap=True)
        self.problem.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.problem.setObjectName(f"{name}_problem")
        self.back = Button(self.tr("Back"), name=f"{name}_back", icon="back")
        set_tooltip(self.back, self.tr("Back to the start (Esc)"))
        self.body, self.buttons = QVBoxLayout(), QHBoxLayout()
        self.buttons.addWidget(self.back)
        self.buttons.addStretch()
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 4, 0, 4)
        column.setSpacing(7)
        column.addWidget(self.heading)
        column.addLayout(self.body)
        column.addWidget(self.problem, 1)
        column.addLayout(self.buttons)

    def add_field(self, label: str, field: QWidget, name: str) -> None:
        field.setObjectName(name)
        field.setAccessibleName(label)
        field.setFont(fonts.font(fonts.SUBHEADING))
        caption = Label(label, Role.SMALL_CAPS)
        caption.setMinimumWidth(88)
        row = QHBoxLayout()
        row.addWidget(caption)
        row.addWidget(field, 1)
        self.body.addLayout(row)

    def add_button(self, text: str, tip: str, name: str, *, primary: bool = True) -> Button:
        button = Button(text, name=name, primary=primary)
        button.setMinimumWidth(116)
        set_tooltip(button, tip)
        self.buttons.addWidget(button)
        return button


class WaitCard(Card):
    def __init__(self) -> None:
        super().__init__("wait", "")
        self.body.addSpacing(60)
        self.text = Label("", Role.NOTE, size=fonts.SUBHEADING, wrap=True, centred=True)
        self.body.addWidget(self.text)
        self.setFocusProxy(self.back)


class JoinCard(Card):
    address_given = Signal(object)

    def __init__(self) -> None:
        super().__init__("join", "")
        self.heading.setText(self.tr("Join a friend"))
        self.body.addWidget(Label(self.tr("Type the address that the host's screen shows."), Role.DIM))
        self.address = QLineEdit(placeholderText="192.168.1.20")
        self.add_field(self.tr("Address"), self.address, "address")
        button = self.add_button(self.tr("Connect"), self.tr("Connect to this server"), "connect")
        button.clicked.connect(self._submit)
        self.address.returnPressed.connect(self._submit)
        self.setFocusProxy(self.address)

    def _submit(self) -> None:
        try:
            address = Address.parsed(self.address.text())
        except Mistake as mistake:
            self.problem.setText(sentence(str(mistake)))
        else:
            self.address_given.emit(address)


class HostCard(Card):
    """Shown only when the server could not start."""

    port_given = Signal(int)

    def __init__(self) -> None:
        super().__init__("host", "")
        self.heading.setText(self.tr("The server could not start"))
        hint = self.tr("If a server already runs on this computer, go back and join localhost.")
        self.body.addWidget(Label(hint, Role.DIM, wrap=True))
        self.port = QSpinBox(minimum=1, maximum=HIGHEST_PORT)
        self.add_field(self.tr("Port"), self.port, "port")
        button = self.add_button(self.tr("Try again"), self.tr("Host on this port"), "host_again")
        button.clicked.connect(lambda: self.port_given.emit(self.port.value()))
        self.port.lineEdit().returnPressed.connect(button.click)
        self.setFocusProxy(self.port)


class LoginCard(Card):
    login_given = Signal(str, str, bool)
    """A name, a password, and whether the account is to be made."""

    def __init__(self) -> None:
        super().__init__("login", "")
        self.name = QLineEdit()
        self.password = QLineEdit(echoMode=QLineEdit.EchoMode.Password, maxLength=LONGEST_PASSWORD + 1)
        reveal = self.password.addAction(art.icon("eye"), QLineEdit.ActionPosition.TrailingPosition)
        reveal.setText(self.tr("Show the password"))
        reveal.triggered.connect(self._toggle_echo)
        self._hint = Label("", Role.DIM, wrap=True, centred=True)
        self._fingerprint = Label("", Role.DIM, size=fonts.SMALL, centred=True)
        self._fingerprint.setObjectName("fingerprint")
        self.body.addWidget(self._hint)
        self.add_field(self.tr("Name"), self.name, "name")
        self.add_field(self.tr("Password"), self.password, "password")
        self.body.addWidget(self._fingerprint)
        self._ways_in: list[Button] = []
        self.name.returnPressed.connect(self.password.setFocus)
        self.password.returnPressed.connect(lambda: self._ways_in[-1].click())

    def ask(self, server: str, fingerprint: str, name: str, *, first_meeting: bool) -> None:
        """The gold button, which Enter presses, is Register at a first meeting and Log in later."""
        for old in self._ways_in:
            old.hide()
            old.deleteLater()
        self._ways_in = [
            self._add_way_in(new=not first_meeting, primary=False),
            self._add_way_in(new=first_meeting, primary=True),
        ]
        self.heading.setText(self.tr("Welcome to {server}").format(server=server))
        self._hint.setText(
            self.tr("Pick a name and a password for this server.")
            if first_meeting
            else self.tr("Log in, or register if you have no account here.")
        )
        self._fingerprint.setText(self.tr("Fingerprint {n}…").format(n=grouped(fingerprint)[:17]))
        tip = self.tr("You will be warned if this server's fingerprint ever changes:\n{n}")
        set_tooltip(self._fingerprint, tip.format(n=grouped(fingerprint)))
        self.name.setText(name)
        self.password.clear()
        self.password.setEchoMode(QLineEdit.EchoMode.Password)
        self.setFocusProxy(self.password if name else self.name)
        self.show_problem("")

    def show_problem(self, text: str) -> None:
        self.problem.setText(text)
        self._set_waiting(False)

    def _add_way_in(self, *, new: bool, primary: bool) -> Button:
        text = self.tr("Register") if new else self.tr("Log in")
        tip = self.tr("Make a new account on this server") if new else self.tr("Use an account that you have")
        button = self.add_button(text, tip, "register" if new else "log_in", primary=primary)
        button.clicked.connect(lambda: self._submit(new=new))
        return button

    def _submit(self, *, new: bool) -> None:
        self.problem.clear()
        self.password.setFocus()
        self._set_waiting(True)
        self.login_given.emit(self.name.text(), self.password.text(), new)

    def _set_waiting(self, waiting: bool) -> None:
        for button in self._ways_in:
            button.setDisabled(waiting)

    def _toggle_echo(self) -> None:
        hidden = self.password.echoMode() == QLineEdit.EchoMode.Password
        self.password.setEchoMode(QLineEdit.EchoMode.Normal if hidden else QLineEdit.EchoMode.Password)
