"""Asks a lobby's host who will play a seat by file."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from dragons_client.shell.widgets.fields import add_field
from dragons_client.theme.widgets import Dialog
from shared.protocol.limits import LONGEST_NAME


class NamingDialog(Dialog):
    named = Signal(str)

    def __init__(self, owner: QWidget, seat: int, name: str) -> None:
        super().__init__(owner, "", name="file_seat_dialog", width=560)
        self.set_title(self.tr("Who plays seat {n} by file?").format(n=seat + 1))
        self.text.setText(
            self.tr(
                "Each turn you send them a file, and they send their orders back. The game waits for "
                "everyone, so it has no countdown and no caretakers."
            )
        )
        self.text.show()
        field = QLineEdit(name, maxLength=LONGEST_NAME)
        field.selectAll()
        add_field(self, field, "file_seat_name", self.tr("Their name"))
        self.add_button(self.tr("Cancel"), name="cancel_file_seat")
        seat_them = self.add_button(
            self.tr("Seat them"), lambda: self.named.emit(field.text()), name="seat_by_file", primary=True
        )
        seat_them.setEnabled(bool(name))
        field.textChanged.connect(lambda text: seat_them.setEnabled(bool(text.strip())))
