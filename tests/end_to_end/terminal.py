"""Runs ``dragons-server`` commands on a data folder, in the test's own process."""

import io

import pytest

from dragons_server.__main__ import main


class Operator:
    def __init__(self, capsys, monkeypatch):
        self._capsys, self._monkeypatch = capsys, monkeypatch

    def run(self, folder, *arguments, typed=b""):
        self._monkeypatch.setattr(
            "sys.argv", ["dragons-server", *map(str, arguments), f"--data-dir={folder}"]
        )
        self._monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(typed)))
        with pytest.raises(SystemExit) as stopped:
            main()
        return stopped.value.code or 0, *self._capsys.readouterr()

    def rows(self, folder, *arguments, **typed):
        status, out, err = self.run(folder, *arguments, **typed)
        assert (status, err) == (0, "")
        return [line.split() for line in out.splitlines()]

    def mistake(self, folder, *arguments, **typed):
        status, out, err = self.run(folder, *arguments, **typed)
        assert (status, out) == (2, "")
        (line,) = err.splitlines()
        return line
