"""The clock by which the sky is drawn, sixty times a second."""

import time

from PySide6.QtCore import QObject, Qt, QTimer, Signal

FRAME_MS = 16


class Frames(QTimer):
    due = Signal(float)
    """A frame, that many seconds after the last."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent, interval=FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._drawn_at = 0.0
        self.timeout.connect(self._measure)

    def run(self) -> None:
        """The time for which it has stood does not count."""
        if not self.isActive():
            self._drawn_at = time.perf_counter()
            self.start()

    def _measure(self) -> None:
        before, self._drawn_at = self._drawn_at, time.perf_counter()
        self.due.emit(self._drawn_at - before)
