"""The real clock, on Qt's event loop."""

import sys
import time
from collections.abc import Callable

from PySide6.QtCore import QObject, QTimerEvent

from dragons_client.net.transport import Cancel


class QtClock(QObject):
    """Its calls die with it."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._calls: dict[int, Callable[[], object]] = {}

    def now(self) -> float:
        # On these two, ``time.monotonic`` stands still while a laptop sleeps, and the countdown would too.
        if sys.platform == "linux":
            return time.clock_gettime(time.CLOCK_BOOTTIME)
        if sys.platform == "darwin":
            return time.clock_gettime(time.CLOCK_MONOTONIC)
        # On Windows it moves in steps of 16 ms.
        return time.perf_counter()

    def call_later(self, seconds: float, action: Callable[[], object]) -> Cancel:
        timer = self.startTimer(round(seconds * 1000))

        # Qt reuses a timer's number, so a call is known by this function, which is its own.
        def call() -> None:
            cancel()
            action()

        def cancel() -> None:
            if self._calls.get(timer) is call:
                del self._calls[timer]
                self.killTimer(timer)

        self._calls[timer] = call
        return cancel

    def timerEvent(self, event: QTimerEvent) -> None:
        if call := self._calls.get(event.timerId()):
            call()
