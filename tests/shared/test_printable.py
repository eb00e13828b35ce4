import sys
from io import BytesIO, TextIOWrapper

from shared.printable import print_in_utf8


def test_on_windows_any_name_can_be_printed_into_a_pipe(monkeypatch):
    pipe = TextIOWrapper(BytesIO(), encoding="cp1252")
    with monkeypatch.context() as windows:
        for name, value in {"platform": "win32", "stdout": pipe, "stderr": None}.items():
            windows.setattr(sys, name, value)
        print_in_utf8()
        print("Åsa 龍", end="", flush=True)
    assert pipe.buffer.getvalue() == "Åsa 龍".encode()
