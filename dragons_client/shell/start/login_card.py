"""The form that logs in to a server, or makes an account there."""

from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QLineEdit

from dragons_client.shell.start.card import Card
from dragons_client.shell.widgets.fields import PasswordField
from dragons_client.shell.wording import grouped
from dragons_client.theme import fonts
from dragons_client.theme.widgets import Button, Label, Role
from dragons_client.theme.wording import set_tooltip
from shared.protocol.errors import Code


class Credentials(NamedTuple):
    name: str
    password: str
    server_password: str
    new: bool
    """Whether the account is to be made."""
    remember: bool


class LoginCard(Card):
    login_given = Signal(object)
    """The ``Credentials``."""

    HEIGHT = 350

    def __init__(self) -> None:
        super().__init__("login", "")
        self.name = QLineEdit()
        self.password, self._server_password = PasswordField(), PasswordField()
        self._server_password.setPlaceholderText(self.tr("the server's password"))
        self._remember = QCheckBox(self.tr("Remember me"))
        self._remember.setObjectName("remember")
        self._remember.setChecked(True)
        tip = self.tr("Come straight in next time. Your password is not stored, and logging out undoes it.")
        set_tooltip(self._remember, tip)
        self._hint = Label("", Role.DIM, wrap=True, centred=True)
        self._fingerprint = Label("", Role.DIM, size=fonts.SMALL, centred=True)
        self._fingerprint.setObjectName("fingerprint")
        self.body.addWidget(self._hint)
        self.add_field(self.tr("Name"), self.name, "name")
        self.add_field(self.tr("Password"), self.password, "password")
        self._lock = self.add_field(self.tr("Server"), self._server_password, "server_password")
        self._server_password.setAccessibleName(self.tr("The server's password"))
        row = QHBoxLayout()
        row.addWidget(self._remember)
        row.addStretch()
        row.addWidget(self._fingerprint)
        self.body.addLayout(row)
        self._ways_in: list[Button] = []
        self.name.returnPressed.connect(self._go_on_from_name)
        self.password.returnPressed.connect(self._go_on)
        self._server_password.returnPressed.connect(lambda: self._ways_in[-1].click())

    def ask(
        self,
        server: str,
        fingerprint: str,
        name: str,
        *,
        first_meeting: bool,
        locked: bool,
        may_register: bool,
    ) -> None:
        """The gold button, which Enter presses, is Register at a first meeting and Log in later."""
        for old in self._ways_in:
            old.hide()
            old.deleteLater()
        if not may_register:
            ways, hint = [False], self.tr("This server takes no new players. Log in with your account.")
        elif first_meeting:
            ways, hint = [False, True], self.tr("Pick a name and a password for this server.")
        else:
            ways, hint = [True, False], self.tr("Log in, or register if you have no account here.")
        self._ways_in = [self._add_way_in(new=new, primary=new == ways[-1]) for new in ways]
        self.heading.setText(self.tr("Welcome to {server}").format(server=server))
        self._hint.setText(hint)
        self._lock.setVisible(locked)
        self._fingerprint.setText(self.tr("Fingerprint {n}…").format(n=grouped(fingerprint)[:17]))
        tip = self.tr("You will be warned if this server's fingerprint ever changes:\n{n}")
        set_tooltip(self._fingerprint, tip.format(n=grouped(fingerprint)))
        self.name.setText(name)
        self.forget_passwords()
        self.setFocusProxy(self.password if name else self.name)
        self.problem.clear()

    def show_refusal(self, code: str, text: str) -> None:
        self.problem.setText(text)
        self._set_waiting(False)
        at_fault: dict[str, QLineEdit] = {
            Code.SERVER_PASSWORD: self._server_password,
            Code.WRONG_PASSWORD: self.password,
            Code.NAME_TAKEN: self.name,
            Code.BAD_NAME: self.name,
        }
        if field := at_fault.get(code):
            field.setFocus()
            field.selectAll()

    def forget_passwords(self) -> None:
        self.password.forget()
        self._server_password.forget()

    def _go_on_from_name(self) -> None:
        if self.password.text():
            self._go_on()
        else:
            self.password.setFocus()

    def _go_on(self) -> None:
        if self._lock.isVisible() and not self._server_password.text():
            self._server_password.setFocus()
        else:
            self._ways_in[-1].click()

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
        typed = self.name.text(), self.password.text(), self._server_password.text()
        self.login_given.emit(Credentials(*typed, new, self._remember.isChecked()))

    def _set_waiting(self, waiting: bool) -> None:
        for button in self._ways_in:
            button.setDisabled(waiting)
