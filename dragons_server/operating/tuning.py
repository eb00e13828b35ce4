"""Sets up the interpreter for a server whose reactor shares it with busy threads."""

import ctypes
import gc
import sys
from contextlib import suppress

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8
_MIB = 1024 * 1024


def share_one_heap() -> None:
    """Before any thread starts. glibc gives each a heap of its own, which keeps all that a month freed."""
    if sys.platform == "linux":
        with suppress(OSError, AttributeError):
            mallopt = ctypes.CDLL(None).mallopt
            mallopt(_M_ARENA_MAX, 1)
            # A great world is then packed into the last one's pages: fresh ones make that four times as slow.
            mallopt(_M_MMAP_THRESHOLD, 32 * _MIB)
            mallopt(_M_TRIM_THRESHOLD, 64 * _MIB)


def favour_the_reactor() -> None:
    """Once all is loaded."""
    # A thinking bot holds the interpreter for this long each time that the reactor wants it back.
    sys.setswitchinterval(0.0005)
    # A full collection would otherwise walk every module's objects, and stall a live game for some ticks.
    gc.freeze()
