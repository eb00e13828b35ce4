"""What makes loading quicker."""

import gc
import os
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def uncollected() -> Iterator[None]:
    """Loading code or building screens makes many objects and no garbage, so looking for any is wasted."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def one_numpy_thread() -> None:
    """Before numpy loads. It would set a thread spinning on each core, for algebra that is not used here."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
