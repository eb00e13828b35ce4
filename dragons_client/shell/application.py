"""Opens the window, and runs until it is closed."""

import gc
import os
import signal
import sys
from importlib import import_module
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from dragons_client.menu_entry import ENTRY_NAME
from dragons_client.net.child_server import solo_server
from dragons_client.shell.invocation import Invocation
from dragons_client.shell.settings.preferences import PreferencesFile
from dragons_client.shell.settings.text_size import TEXT_SIZES, TextSize
from dragons_client.theme.comfort import set_extra_pixels
from shared.loading import uncollected
from shared.mistake import Mistake

if TYPE_CHECKING:
    from dragons_client.shell.window import Window

_SCREEN_VARIABLES = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
_BREATH_MS = 20


def run(invocation: Invocation) -> int:
    """Raises Mistake."""
    if sys.platform == "linux" and not any(map(os.environ.get, _SCREEN_VARIABLES)):
        raise Mistake("there is no screen to open a window on: DISPLAY and WAYLAND_DISPLAY are not set")
    preferences = PreferencesFile(invocation.data_dir).peek()
    app = _application(TEXT_SIZES[preferences.text_size])
    spare = solo_server(app, invocation.data_dir)
    if invocation.solo:
        spare.load()
    with uncollected():
        # Imported late, so that the server loads meanwhile.
        from dragons_client.shell.safety_net import safety_net
        from dragons_client.shell.settings.language import install_language
        from dragons_client.shell.window import Window
        from dragons_client.theme.speaker import Speaker
        from dragons_client.theme.style import apply_theme

        install_language(app, preferences.language)
        app.setApplicationName("Flight of Dragons")
        app.setDesktopFileName(ENTRY_NAME)
        apply_theme(app)
        window = Window(invocation, spare)
        gc.freeze()
    window.first_painted.connect(lambda: _load_ahead(window, invocation))
    app.aboutToQuit.connect(window.entrance.own.drop_spare)
    speaker = Speaker()
    window.comforts.sounded.connect(speaker.play)
    show_as_left(window, preferences.geometry)
    if sys.platform == "darwin":
        # App Nap holds up a hidden window's timers, and a server drops a player whose heartbeat is late.
        import_module("appnope").nope()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: QTimer.singleShot(0, window.quit))
    # Python handles a signal only while it runs. An idle Qt would never let it, but for the net's pulse.
    with safety_net(window.break_off):
        return app.exec()


def _load_ahead(window: "Window", invocation: Invocation) -> None:
    """While the player chooses, or the server starts. Input is heard between the steps."""
    if (spare := window.entrance.own.spare) and invocation.turn_file is None:
        spare.load()
    QTimer.singleShot(0, window, lambda: _load("dragons_client.shell.visit"))
    QTimer.singleShot(_BREATH_MS, window, lambda: _load("numpy"))


def _load(module: str) -> None:
    with uncollected():
        import_module(module)
        # Every full collection would otherwise walk all the modules.
        gc.freeze()


def show_as_left(window: "Window", geometry: bytes) -> None:
    """Qt brings a window back onto a screen that is still there."""
    if window.restoreGeometry(geometry):
        window.show()
        return
    window.resize(window.sizeHint().boundedTo(window.screen().availableSize()))
    if window.size() == window.sizeHint():
        window.show()
    else:
        window.showMaximized()


def _application(size: TextSize) -> QApplication:
    app = QApplication(["dragons"])
    zoom = size.zoom(app.primaryScreen().availableSize())
    if zoom > 1 and "QT_SCALE_FACTOR" not in os.environ:
        # Qt reads the factor only as it starts, and only a started Qt can measure the screen.
        app.shutdown()
        os.environ["QT_SCALE_FACTOR"] = str(zoom)
        app = QApplication(["dragons"])
    set_extra_pixels(size.extra_pixels)
    return app
