"""Loads Qt, and says what to install where the system lacks a library that it needs."""

import builtins
import ctypes
import os
import sys
from importlib import import_module
from pathlib import Path

from dragons_client.system_libraries import WINDOW_LIBRARIES, advice, missing_packages
from shared.mistake import Mistake


def load_qt() -> None:
    """Raises Mistake."""
    plain = builtins.__import__
    try:
        import_module("PySide6.QtCore")
        # PySide hooks every later import to read its source, in search of a feature that is not used here.
        builtins.__import__ = plain
        import_module("PySide6.QtWidgets")
        import_module("PySide6.QtNetwork")
        if _is_on_x11():
            _try_x11_plugin()
    except (ImportError, OSError) as error:
        missing = missing_packages(WINDOW_LIBRARIES) if sys.platform == "linux" else []
        raise Mistake(f"Qt cannot be loaded: {error}. {advice(missing) if missing else ''}".strip()) from None


def _is_on_x11() -> bool:
    chosen_otherwise = os.environ.get("WAYLAND_DISPLAY") or os.environ.get("QT_QPA_PLATFORM")
    return sys.platform == "linux" and bool(os.environ.get("DISPLAY")) and not chosen_otherwise


def _try_x11_plugin() -> None:
    """Qt would abort the process if it could not load it."""
    from PySide6.QtCore import QLibraryInfo

    plugin = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath), "platforms", "libqxcb.so")
    if plugin.exists():
        ctypes.CDLL(str(plugin))
