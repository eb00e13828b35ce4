"""Opens the window, and runs until it is closed."""

import os
import signal
import sys

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from dragons_client.shell.settings import Settings
from dragons_client.shell.window import Window
from dragons_client.theme.style import apply_theme
from shared.mistake import Mistake

_SCREEN_VARIABLES = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
_SIGNAL_POLL_MS = 250


def run(settings: Settings) -> int:
    """Raises Mistake."""
    if sys.platform == "linux" and not any(map(os.environ.get, _SCREEN_VARIABLES)):
        raise Mistake("there is no screen to open a window on: DISPLAY and WAYLAND_DISPLAY are not set")
    app = QApplication(["dragons"])
    app.setApplicationName("Flight of Dragons")
    apply_theme(app)
    window = Window(settings)
    room = app.primaryScreen().availableSize()
    window.resize(window.sizeHint().boundedTo(room))
    if window.size() == window.sizeHint():
        window.show()
    else:
        window.showMaximized()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: QTimer.singleShot(0, window.quit))
    # Python handles a signal only while it runs, and an idle Qt never lets it.
    pulse = QTimer(app, interval=_SIGNAL_POLL_MS)
    pulse.timeout.connect(lambda: None)
    pulse.start()
    return app.exec()
