import os
import signal

import pytest
from PySide6.QtCore import QObject

from dragons_client.net.child_server import solo_server
from dragons_client.shell.invocation import Invocation
from dragons_client.shell.start.own_server import OwnServer

PATIENCE_MS = 60_000


@pytest.fixture
def own(qtbot, tmp_path):
    """With a spare that is loading."""
    parent = QObject()
    own = OwnServer(parent, Invocation(data_dir=tmp_path, discovery=False))
    own.spare = solo_server(parent, tmp_path)
    own.spare.load()
    yield own
    own.drop_spare()
    own.release()


def test_play_solo_takes_the_server_that_was_loaded_ahead(qtbot, own):
    loaded = own.spare.process_id
    with qtbot.waitSignal(own.listening, timeout=PATIENCE_MS):
        own.start_solo()
    assert (own.solo.process_id, own.spare) == (loaded, None)


def test_a_spare_that_is_not_wanted_ends_and_leaves_no_folder(qtbot, own, tmp_path):
    spare = own.spare
    with qtbot.waitSignal(own.listening, timeout=PATIENCE_MS):
        own.start_solo(folder="hot-seat")
    assert (spare.is_running, (tmp_path / "solo").exists()) == (False, False)


def test_a_spare_that_has_died_is_started_afresh(qtbot, own):
    os.kill(own.spare.process_id, signal.SIGTERM)
    qtbot.waitUntil(lambda: not own.spare.is_running, timeout=PATIENCE_MS)
    with qtbot.waitSignal(own.listening, timeout=PATIENCE_MS):
        own.start_solo()


def test_a_solo_server_is_stopped_cleanly_and_with_no_signal_as_windows_has_none(qtbot, own, tmp_path):
    with qtbot.waitSignal(own.listening, timeout=PATIENCE_MS):
        own.start_solo()
    own.release()
    assert (tmp_path / "solo" / "server.log").read_text().endswith("Stopped\n")
