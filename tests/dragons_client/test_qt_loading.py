import sys

import pytest
from PySide6.QtCore import QLibraryInfo

from dragons_client import qt_loading
from shared.mistake import Mistake

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="elsewhere Qt brings all that it needs")


@pytest.fixture(autouse=True)
def _a_library_is_missing(monkeypatch):
    monkeypatch.setattr(
        qt_loading, "WINDOW_LIBRARIES", {"libnowhere.so.1": "libnowhere1", "libc.so.6": "libc6"}
    )


def test_a_qt_that_cannot_be_imported_names_the_packages_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "PySide6.QtWidgets", None)
    with pytest.raises(Mistake, match=r"QtWidgets.*sudo apt-get install .* libnowhere1$"):
        qt_loading.load_qt()


def test_a_plugin_for_x11_that_cannot_load_is_a_mistake_only_where_it_would_be_used(monkeypatch, tmp_path):
    (tmp_path / "platforms").mkdir()
    (tmp_path / "platforms" / "libqxcb.so").touch()
    monkeypatch.setattr(QLibraryInfo, "path", lambda _: str(tmp_path))
    monkeypatch.delenv("QT_QPA_PLATFORM")
    monkeypatch.setenv("DISPLAY", ":0")
    monkeypatch.setenv("WAYLAND_DISPLAY", "wayland-0")
    qt_loading.load_qt()
    monkeypatch.delenv("WAYLAND_DISPLAY")
    with pytest.raises(Mistake, match=r"libqxcb.*libnowhere1$"):
        qt_loading.load_qt()
