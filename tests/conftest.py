import gc
import os
from functools import partial
from pathlib import Path
from unittest.mock import patch

import pytest
from hypothesis import settings
from hypothesis.internal.conjecture import providers

from shared.loading import one_numpy_thread, uncollected

PATIENCE_MS = 60_000
LONGEST = ("tests/simulation/", "tests/crashes/")
"""Each has a test so long that, begun last, it would keep one worker busy after the rest had ended."""

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ["PYTHONPATH"] = str(Path(__file__).parent / "subprocesses")
one_numpy_thread()

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")
# Hypothesis would also draw literals from every module loaded so far, so a test's examples would depend on
# which tests its worker ran before. It has no setting for that.
pytest.MonkeyPatch().setattr(providers, "_get_local_constants", providers.Constants)


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """Looking for garbage among all the modules and tests would otherwise be a tenth of the run."""
    with uncollected():
        collected = yield
    gc.freeze()
    gc.set_threshold(20_000)
    return collected


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: not item.nodeid.startswith(LONGEST))


@pytest.fixture
def qtbot(qtbot, _chunks_baked_once):
    """Its waits would give up after five seconds, which a busy machine can spend on other work."""
    for wait in ("waitUntil", "waitSignal", "waitSignals", "waitExposed", "waitActive"):
        setattr(qtbot, wait, partial(getattr(qtbot, wait), timeout=PATIENCE_MS))
    return qtbot


@pytest.fixture
def _chunks_baked_once():
    # Imported late, so that the server's tests need no Qt.
    from tests.dragons_client.mapview.baked_once import bake

    with patch("dragons_client.mapview.baking.atlas.bake", bake):
        yield
