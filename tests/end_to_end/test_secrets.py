"""Secrets are their owner's alone, and users' text is never obeyed, in the real programs."""

import os
import re
import stat
import subprocess
import sys
from pathlib import Path

import pytest

from dragons_client.__main__ import main
from dragons_client.net.hosted_server import HostOptions
from shared.protocol.launch import PASSWORD_VARIABLE, read_whereabouts
from tests.end_to_end.player import PASSWORD as PLAYERS_PASSWORD
from tests.end_to_end.player import Player
from tests.end_to_end.server_process import CHECKOUT, ServerProcess
from tests.end_to_end.wire_client import PASSWORD

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="It reads Unix modes, and /proc.")

HOSTILE = "x\x1b]0;title\x07\r\x85\u2028\u202e\n2030-01-01 00:00:00 info  forged"
# With no way to mend a mode afterwards, a file that ends up private was so from its first moment.
WITHOUT_CHMOD = """
import os, runpy, sys
os.umask(0)
os.chmod = os.fchmod = None
runpy.run_module(sys.argv.pop(1), run_name="__main__")
"""


@pytest.fixture(autouse=True)
def no_umask():
    before = os.umask(0)
    yield
    os.umask(before)


def run(program, *arguments, **more):
    command = [sys.executable, "-c", WITHOUT_CHMOD, program, *map(str, arguments)]
    return subprocess.run(command, cwd=CHECKOUT, capture_output=True, timeout=60, check=False, **more)


def open_to_others(folder):
    return [path for path in (folder, *folder.rglob("*")) if stat.S_IMODE(path.stat().st_mode) & 0o077]


def is_plain(output):
    lines = output.split("\n")
    return all(line.isprintable() and not line.startswith("2030") for line in lines)


def test_a_servers_secrets_stay_in_private_files_and_out_of_its_log(tmp_path, monkeypatch):
    folder, kept = tmp_path / "server", tmp_path / "kept"
    kept.mkdir(mode=0o700)
    monkeypatch.setenv(PASSWORD_VARIABLE, "server-secret")
    # Without the tests' sitecustomize, passwords are hashed at their true cost.
    monkeypatch.delenv("PYTHONPATH")
    with ServerProcess(folder, forked=False) as server:
        ann = server.connect()
        ann.hello()
        ann.refusal("login", name=HOSTILE, password="wrong-secret", server_password="server-secret")
        ann.refusal("login", name="typed-secret", password="x", server_password="server-secret")
        ann.refusal("login", name="Ann", password=["malformed-secret"])
        ann.refusal(HOSTILE)
        login = ann.ok("register", name="../../Ann", password=PASSWORD, server_password="server-secret")
        made = ann.ok("create_game", game="throne", name="../../game", seats=2, password="game-secret")
        ann.ok("say", game_id=made["game_id"], text=HOSTILE)
        ann.ok("start", game_id=made["game_id"])
        told = [
            run("dragons_server", *command, "--data-dir", folder)
            for command in (
                ("backup", kept / "backup"),
                ("export", 1, kept / "game"),
                ("import", kept / "game"),
            )
        ]
        assert [each.returncode for each in told] == [0, 0, 0]
        assert (folder / "server.sqlite3-wal").exists()
        assert open_to_others(folder) == open_to_others(kept) == []
        running, command_line = (
            read_whereabouts(folder),
            Path(f"/proc/{server.process.pid}/cmdline").read_text(),
        )
        server.stop()
        log = server.log() + (folder / "server.log").read_bytes().decode()
    claim = told[-1].stdout.decode().split()[-1]
    assert "Ann" in log
    assert is_plain(log)
    for secret in ("-secret", PASSWORD, login["token"], claim, running.channel_key, running.owners_pass):
        assert secret not in log + command_line
    stored = b"".join(path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())
    assert [each for each in ("-secret", PASSWORD, login["token"], claim) if each.encode() in stored] == []
    assert set(re.findall(rb"\$argon2id\$v=19\$(m=\d+,t=\d+),", stored)) == {b"m=65536,t=3"}
    assert sorted(path.name for path in tmp_path.iterdir()) == ["kept", "server"]
    assert [path for path in tmp_path.rglob("*") if "Ann" in path.name] == []


@pytest.mark.parametrize(
    "command",
    [("dragons_server", "import", HOSTILE), ("dragons_client", "--data-dir", f"/dev/null/{HOSTILE}")],
)
def test_an_error_line_escapes_what_a_terminal_would_obey(tmp_path, command):
    error = run(*command, env=os.environ | {"XDG_DATA_HOME": str(tmp_path)}).stderr.decode()
    assert (is_plain(error), error.count("\n"), "\\x1b" in error) == (True, 1, True)


def test_the_client_makes_every_file_private_whatever_the_umask(tmp_path, monkeypatch):
    def opened(settings):
        (settings.data_dir / "as Qt would").touch(0o666)

    monkeypatch.setattr("dragons_client.shell.application.run", opened)
    monkeypatch.setattr(
        sys, "argv", ["dragons", "--no-discovery", "--data-dir", str(tmp_path / "new" / "data")]
    )
    with pytest.raises(SystemExit):
        main()
    assert len(list((tmp_path / "new").rglob("*"))) == 2
    assert open_to_others(tmp_path / "new") == []


def test_the_solo_secret_is_in_no_file_and_on_no_command_line(qtbot, tmp_path):
    with Player(qtbot, tmp_path, "Ann") as ann:
        entrance = ann.window.entrance
        entrance.play_solo()
        ann.wait(lambda: entrance.session.is_open)
        process = Path(f"/proc/{entrance.own.solo.process_id}")
        files = [process / "cmdline", *(path for path in tmp_path.rglob("*") if path.is_file())]
        assert [path for path in files if entrance.session.way_in.secret.encode() in path.read_bytes()] == []
        assert open_to_others(ann.data_dir / "solo") == []


def test_a_hosts_password_and_token_are_in_private_files_and_on_no_command_line(qtbot, tmp_path):
    with Player(qtbot, tmp_path, "Ann") as ann:
        entrance = ann.window.entrance
        entrance.host(HostOptions(server_password="server-secret"))
        ann.register(remember=True)
        secrets = ("server-secret", entrance.session.way_in.token, PLAYERS_PASSWORD)
        files = [path for path in tmp_path.rglob("*") if path.is_file()]
        holders = [path for path in files if any(each.encode() in path.read_bytes() for each in secrets)]
        assert sorted(path.name for path in holders) == ["hosting.json", "known-servers.json"]
        assert [open_to_others(path) for path in holders] == [[], []]
        assert "server-secret" not in " ".join(entrance.own.hosted._process.args)
