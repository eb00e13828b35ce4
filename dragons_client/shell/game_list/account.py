"""What a player can do with their account on a server: change its password, or log out."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from dragons_client.net.link import Answer, Ask
from dragons_client.shell.refusals import refusal_text
from dragons_client.shell.widgets.fields import PasswordField
from dragons_client.theme.widgets import Button, Dialog, Label, Role
from dragons_client.theme.widgets.dialog import tell
from dragons_client.theme.wording import set_tooltip
from shared.protocol.messages import Error
from shared.protocol.requests import ChangePassword, Logout


class Account(QObject):
    token_changed = Signal(object)
    """The new one, or None."""
    logged_out = Signal()

    def __init__(self, page: QWidget, name: str, ask: Ask) -> None:
        super().__init__(page)
        self._page, self._name, self._ask = page, name, ask
        self.button = Button(self.tr("Account"), name="account", icon="lock")
        set_tooltip(self.button, self.tr("Change your password, or log out"))
        self.button.clicked.connect(self._open)

    def _open(self) -> None:
        text = self.tr(
            "If you log out, this computer forgets your login here. Your seats in begun games are kept."
        )
        dialog = Dialog(self._page, self._name, text, name="account_dialog")
        dialog.add_button(self.tr("Log out"), self._log_out, name="log_out")
        dialog.add_button(self.tr("Change password"), self._ask_for_passwords, name="change_password")
        dialog.add_button(self.tr("Close"), name="close_account", primary=True)
        dialog.open()

    def _log_out(self) -> None:
        # Forgotten here at once, in case the server cannot be told.
        self._ask(Logout(), lambda _: self.logged_out.emit())
        self.token_changed.emit(None)

    def _ask_for_passwords(self, problem: str = "") -> None:
        text = self.tr("Every other computer will have to log in again.")
        dialog = Dialog(self._page, self.tr("Change your password"), text, name="password_dialog")
        old, new = PasswordField(), PasswordField()
        fields = (
            (old, "old_password", self.tr("Present password")),
            (new, "new_password", self.tr("New password")),
        )
        for field, name, label in fields:
            field.setObjectName(name)
            field.setAccessibleName(label)
            dialog.body.addWidget(Label(label, Role.SMALL_CAPS))
            dialog.body.addWidget(field)
        if problem:
            dialog.body.addWidget(Label(problem, Role.WARNING, wrap=True))
        dialog.add_button(self.tr("Cancel"), name="cancel_password")
        dialog.add_button(
            self.tr("Change"),
            lambda: self._ask(
                ChangePassword(old_password=old.text(), new_password=new.text()), self._changed
            ),
            name="confirm_password",
            primary=True,
        )
        dialog.open()

    def _changed(self, answer: Answer) -> None:
        if isinstance(answer, Error):
            self._ask_for_passwords(refusal_text(answer, self._name))
            return
        self.token_changed.emit(answer.token)
        tell(self._page, self.tr("Your password is changed"), "", name="password_changed")
