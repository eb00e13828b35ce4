"""One real window with discovery on, in a process of its own. ``lan.py`` starts it inside a namespace.

Each line on stdin is an expression, and is answered with one line of JSON: whether it worked, and its value.
"""

import json
import select
import sys
import time
import traceback
from pathlib import Path

from PySide6.QtWidgets import QApplication
from pytestqt.exceptions import TimeoutError as OutOfPatience

from tests.end_to_end.player import Player


class Hands:
    """As much of pytest-qt's ``qtbot`` as a ``Player`` needs."""

    def addWidget(self, widget):
        pass

    def waitUntil(self, check, timeout):
        deadline = time.monotonic() + timeout / 1000
        while not check():
            if time.monotonic() > deadline:
                raise OutOfPatience
            QApplication.processEvents()
            time.sleep(0.01)


def main(folder, name):
    application = QApplication(["dragons", "-platform", "offscreen"])
    with Player(Hands(), Path(folder), name, discovery=True) as me:
        while True:
            application.processEvents()
            if not select.select([sys.stdin], [], [], 0.01)[0]:
                continue
            if not (line := sys.stdin.readline()):
                return
            try:
                answer = True, eval(line, {"me": me})
            except Exception:
                answer = False, traceback.format_exc()
            print(json.dumps(answer, default=str), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
