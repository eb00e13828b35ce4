import pytest

from tests.dragons_server.rig import Rig


@pytest.fixture
def rig(tmp_path):
    rig = Rig(tmp_path / "server.sqlite3")
    yield rig
    rig.database.close()
