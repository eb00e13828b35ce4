"""Lines of the log in a dialog: what happened while a caretaker played."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from dragons_client.shell.frame.log import LINE_HEIGHT, Log, LogView
from dragons_client.theme.widgets import Dialog


class LogDialog(Dialog):
    """F9 closes it too, and so does following a line. Its parts are ``<name>_lines`` and ``close_<name>``."""

    def __init__(self, frame: QWidget, log: Log, title: str, text: str, *, name: str, rows: int) -> None:
        super().__init__(frame, title, text, name=f"{name}_dialog", width=min(1000, frame.width() - 40))
        view = LogView(log, f"{name}_lines")
        view.setFixedHeight(min(rows, (frame.height() - 300) // LINE_HEIGHT) * LINE_HEIGHT)
        view.chosen.connect(self.finish)
        view.chosen.connect(follow)
        self.body.addWidget(view)
        self.add_button(self.tr("Close"), name=f"close_{name}", primary=True)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_F9:
            self.finish()
        else:
            super().keyPressEvent(event)
