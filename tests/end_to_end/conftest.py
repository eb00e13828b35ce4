import pytest

from tests.end_to_end.server_process import ServerProcess
from tests.end_to_end.terminal import Operator


@pytest.fixture
def server(tmp_path):
    with ServerProcess(tmp_path / "server") as server:
        yield server


@pytest.fixture
def operator(capsys, monkeypatch):
    return Operator(capsys, monkeypatch)
