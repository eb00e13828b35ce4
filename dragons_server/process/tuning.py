"""Sets up the process for a server whose reactor shares the interpreter with busy threads."""

import ctypes
import gc
import sys
from contextlib import suppress

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8
_MIB = 1024 * 1024
_OPEN_FILES = 1024
"""Enough for every connection, and no more than ``select`` can watch on macOS."""
_POWER_THROTTLING, _SLOWER_CORES, _COARSE_TIMERS = 4, 1, 4


def share_one_heap() -> None:
    """Before any thread starts. glibc gives each a heap of its own, which keeps all that a month freed."""
    if sys.platform == "linux":
        with suppress(OSError, AttributeError):
            mallopt = ctypes.CDLL(None).mallopt
            mallopt(_M_ARENA_MAX, 1)
            # A great world is then packed into the last one's pages: fresh ones make that four times as slow.
            mallopt(_M_MMAP_THRESHOLD, 32 * _MIB)
            mallopt(_M_TRIM_THRESHOLD, 64 * _MIB)


def allow_enough_sockets() -> None:
    """macOS starts a program with room for 256 open files."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= allowed < _OPEN_FILES:
            with suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (_OPEN_FILES, most))


def keep_fine_time() -> None:
    """Windows ends a wait only every 16 ms, which is half a tick, and slows a program that has no window."""
    if sys.platform == "win32":
        with suppress(OSError, AttributeError):
            ctypes.windll.winmm.timeBeginPeriod(1)
            # The structure's version, the savings that it speaks of, and those of them that are allowed.
            state = (ctypes.c_ulong * 3)(1, _SLOWER_CORES | _COARSE_TIMERS, 0)
            this_process = ctypes.c_void_p(-1)
            ctypes.windll.kernel32.SetProcessInformation(
                this_process, _POWER_THROTTLING, state, ctypes.sizeof(state)
            )


def favour_the_reactor() -> None:
    """Once all is loaded."""
    # A thinking bot holds the interpreter for this long each time that the reactor wants it back.
    # Windows rounds it down to whole milliseconds, and at none the threads would do little but swap.
    sys.setswitchinterval(0.001 if sys.platform == "win32" else 0.0005)
    # A full collection would otherwise walk every module's objects, and stall a live game for some ticks.
    gc.freeze()
