import shlex
import subprocess
import sys
from configparser import ConfigParser
from pathlib import Path

import pytest

from dragons_client.menu_entry import add_to_menu
from shared.mistake import Mistake

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="desktop entries are Linux's")


@pytest.fixture(autouse=True)
def entry_file(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "share"))
    return tmp_path / "share" / "applications" / "flight-of-dragons.desktop"


def read(path):
    parser = ConfigParser(interpolation=None)
    parser.read_string(path.read_text(encoding="utf-8"))
    return parser["Desktop Entry"]


def test_the_command_writes_an_entry_that_starts_the_game_from_any_folder(entry_file, tmp_path):
    said = subprocess.check_output([sys.executable, "-m", "dragons_client", "--add-to-menu"], text=True)
    assert str(entry_file) in said
    entry = read(entry_file)
    assert Path(entry["Icon"]).is_file()
    (tmp_path / "shared.py").write_text("raise SystemExit(9)")
    command = shlex.split(entry["Exec"].replace("%f", "--version"))
    assert subprocess.check_output(command, cwd=tmp_path, text=True).startswith("dragons ")


def test_a_bundled_program_is_started_itself_whatever_its_path(monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", '/my "$5" games\n/dragons')
    entry = read(add_to_menu())
    assert entry["Exec"] == r'"/my \\"\\$5\\" games\n/dragons" %f'
    assert entry["TryExec"] == r'/my "$5" games\n/dragons'


def test_a_folder_that_cannot_be_written_is_named(tmp_path):
    (tmp_path / "share").touch()
    with pytest.raises(Mistake, match=r"cannot write .*applications"):
        add_to_menu()


def test_another_system_is_told_what_to_do_instead(monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    with pytest.raises(Mistake, match="make a shortcut"):
        add_to_menu()
