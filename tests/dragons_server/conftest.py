import pytest

from tests.dragons_server.rig import Rig
from tests.dragons_server.toy_live_game import LIVE_TOY, LIVE_TOY_BOTS, STREAM_TOY
from tests.dragons_server.toy_scenario import HANDICAPPED


@pytest.fixture
def rig(tmp_path):
    rig = Rig(tmp_path / "server.sqlite3")
    yield rig
    rig.database.close()


@pytest.fixture
def live(tmp_path):
    rig = Rig(tmp_path / "server.sqlite3", LIVE_TOY, LIVE_TOY_BOTS)
    yield rig
    rig.database.close()


@pytest.fixture
def stream(tmp_path):
    rig = Rig(tmp_path / "server.sqlite3", STREAM_TOY, LIVE_TOY_BOTS)
    yield rig
    rig.database.close()


@pytest.fixture
def handicapped(tmp_path):
    rig = Rig(tmp_path / "server.sqlite3", HANDICAPPED)
    yield rig
    rig.database.close()
