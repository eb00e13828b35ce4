"""Runs ``dragons-server`` in the test's own process."""

import pytest

from dragons_server.__main__ import main


@pytest.fixture
def run(capsys, monkeypatch):
    """Returns the exit status, and what went to stdout and to stderr."""

    def run(*arguments):
        monkeypatch.setattr("sys.argv", ["dragons-server", *map(str, arguments)])
        with pytest.raises(SystemExit) as stopped:
            main()
        return stopped.value.code or 0, *capsys.readouterr()

    return run
