"""Runs the client, and prints a line once a map is on the screen at full quality.

It imports nothing before the client does, so that the launch keeps its own order.
"""

import runpy
import sys
import time
from threading import Thread


def watch():
    while not (picture := getattr(sys.modules.get("dragons_client.mapview.picture"), "MapPicture", None)):
        time.sleep(0.01)
    timer, paint = sys.modules["PySide6.QtCore"].QTimer, picture.paintEvent

    def painted(self, event):
        paint(self, event)
        if self.is_baked():
            # By then the window has been flushed.
            timer.singleShot(0, lambda: print("painted", flush=True))

    picture.paintEvent = painted


if __name__ == "__main__":
    Thread(target=watch, daemon=True).start()
    runpy.run_module("dragons_client", run_name="__main__", alter_sys=True)
