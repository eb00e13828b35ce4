import subprocess
import sys

import pytest

from dragons_client.__main__ import parsed
from shared.version import VERSION


def python(*arguments):
    return subprocess.run([sys.executable, *arguments], capture_output=True, text=True, timeout=120)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--solo", "chess"], "no game 'chess'"),
        (["--solo", "--join", "localhost"], "together"),
        (["--join", "localhost:99999"], "port"),
        (["--name", " "], "empty"),
        (["--data-dir", __file__], "not a folder"),
        (["--colour"], "--colour"),
    ],
)
def test_a_mistake_is_one_line_and_status_2(arguments, cause, tmp_path):
    result = python("-m", "dragons_client", "--data-dir", str(tmp_path), *arguments)
    assert result.returncode == 2
    (line,) = result.stderr.splitlines()
    assert cause in line


def test_the_version_is_printed():
    assert python("-m", "dragons_client", "--version").stdout == f"dragons {VERSION}\n"


def test_solo_may_leave_out_its_game():
    assert parsed(["--solo"]).solo == parsed(["--solo", "--name", "Ann"]).solo == "talisman"
    assert (parsed(["--solo", "throne"]).solo, parsed([]).solo) == ("throne", None)


def test_the_first_window_loads_no_games_screens():
    first = "dragons_client.__main__, dragons_client.shell.application, dragons_client.shell.window"
    modules = python("-c", f"import sys, {first}; print(*sys.modules)").stdout.split()
    assert "dragons_client.shell.window" in modules
    assert not {"numpy", "dragons_client.games.talisman", "dragons_client.mapview"} & set(modules)
    assert not {"dragons_client.shell.visit", "asyncio", "typer"} & set(modules)
