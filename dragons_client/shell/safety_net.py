"""Catches whatever goes wrong on the window's thread: an exception in any slot or painting, or endless work.

No screen checks what a server sends beyond its types. One that trips over it ends up here, in any game.
"""

import ctypes
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import TracebackType

from PySide6.QtCore import QTimer

from shared.printable import escaped, escaped_lines

STALL_SECONDS = 10.0
"""Of processor time with no event heard. Waiting for a server, and a laptop's sleep, use none."""
_GLANCE_MS = 250
_LONGEST_CAUSE = 200


class Stalled(Exception):
    def __str__(self) -> str:
        return "the window stood still for too long"


@contextmanager
def safety_net(caught: Callable[[str], None], stall_seconds: float = STALL_SECONDS) -> Iterator[None]:
    """``caught`` gets a short cause, perhaps in the middle of a painting. The traceback goes to stderr."""

    def hook(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        report = "".join(traceback.format_exception(kind, error, trace, limit=-30))
        # A painter that lives on in a frame would crash Qt as the painting ends.
        traceback.clear_frames(trace)
        caught(escaped(f"{kind.__name__}: {error!s:.{_LONGEST_CAUSE}}"))
        if sys.stderr is not None:
            print(escaped_lines(report), end="", file=sys.stderr)

    before, sys.excepthook = sys.excepthook, hook
    try:
        with _watchdog(stall_seconds):
            yield
    finally:
        sys.excepthook = before


@contextmanager
def _watchdog(stall_seconds: float) -> Iterator[None]:
    """Raises Stalled in this thread whenever its event loop has stood for that long."""
    watched, done, last_turn = threading.get_ident(), threading.Event(), time.process_time()

    def note_turn() -> None:
        nonlocal last_turn
        last_turn = time.process_time()

    def watch() -> None:
        while not done.wait(_GLANCE_MS / 1000):
            if time.process_time() - last_turn > stall_seconds:
                note_turn()
                ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(watched), ctypes.py_object(Stalled))

    pulse = QTimer(interval=_GLANCE_MS)
    pulse.timeout.connect(note_turn)
    pulse.start()
    threading.Thread(target=watch, daemon=True).start()
    try:
        yield
    finally:
        done.set()
        pulse.stop()
