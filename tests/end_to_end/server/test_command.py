"""``dragons-server`` as an operator meets it."""

import os
import socket
import stat
import subprocess
import sys

import pytest

from shared.protocol.launch import solo_arguments
from shared.version import VERSION
from tests.end_to_end.server_process import ADDRESS, CHECKOUT, ServerProcess
from tests.end_to_end.wire_client import PATIENCE

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX file modes")


def run(*arguments):
    return subprocess.run(
        [sys.executable, "-m", "dragons_server", *map(str, arguments)],
        cwd=CHECKOUT,
        env={**os.environ, "TERM": "dumb", "COLUMNS": "120"},
        input="",
        capture_output=True,
        text=True,
        timeout=PATIENCE,
    )


def mistake(data_dir, *arguments):
    """The one line with which ``serve`` gives up. A later argument overrides an earlier one."""
    done = run("serve", "--no-discovery", "--bind", ADDRESS, "--port", 0, "--data-dir", data_dir, *arguments)
    assert (done.returncode, done.stdout) == (2, "")
    (line,) = done.stderr.splitlines()
    return line


def test_the_version_is_printed():
    done = run("--version")
    assert (done.returncode, done.stdout) == (0, f"dragons-server {VERSION}\n")


@pytest.mark.parametrize(
    ("command", "words"),
    [((), ["serve", "--version"]), (("serve",), ["--bind", "--port", "--data-dir", "--config", "7996"])],
)
def test_help_names_what_can_be_asked(command, words):
    done = run(*command, "--help")
    assert done.returncode == 0
    assert [word for word in words if word not in done.stdout] == []


def test_a_taken_port_is_named(tmp_path):
    with socket.create_server((ADDRESS, 0)) as taken:
        port = taken.getsockname()[1]
        assert f"{ADDRESS}:{port}: the port is already in use" in mistake(tmp_path, "--port", port)


def test_a_second_server_on_the_same_data_folder_is_refused(tmp_path):
    with ServerProcess(tmp_path, forked=False) as server:
        assert "another server or game window is using it" in mistake(tmp_path)
        server.player("Ann")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("--port", 70000), "65535"),
        (("--port", "many"), "--port"),
        (("--bind", " "), "address"),
        (("--colour",), "--colour"),
        (("--config", "missing.toml"), "missing.toml"),
    ],
)
def test_a_bad_argument_is_named(tmp_path, arguments, cause):
    assert cause in mistake(tmp_path, *arguments)


def test_a_solo_server_that_is_given_no_secret_says_so_and_touches_nothing(tmp_path):
    command = [sys.executable, *solo_arguments(tmp_path / "solo")]
    done = subprocess.run(command, cwd=CHECKOUT, input="", capture_output=True, text=True, timeout=PATIENCE)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "secret" in done.stderr
    assert not (tmp_path / "solo").exists()


@pytest.mark.parametrize("data_dir", ["file", "file/folder"])
def test_a_data_folder_that_cannot_be_made_is_named(tmp_path, data_dir):
    (tmp_path / "file").write_text("kept")
    assert f"data folder {tmp_path / data_dir}" in mistake(tmp_path / data_dir)
    assert (tmp_path / "file").read_text() == "kept"


@posix_only
def test_a_data_folder_that_cannot_be_written_is_named(tmp_path):
    if os.geteuid() == 0:
        # No mode keeps root out, but a folder in the store's place does.
        (tmp_path / "server.sqlite3").mkdir()
    tmp_path.chmod(0o500)
    try:
        assert f"cannot open {tmp_path}" in mistake(tmp_path)
    finally:
        tmp_path.chmod(0o700)


def test_a_settings_file_is_used_and_its_mistakes_are_named(tmp_path):
    settings = tmp_path / "server.toml"
    settings.write_text('nmae = "Attic"')
    assert "nmae: there is no such key; did you mean name?" in mistake(tmp_path, "--config", settings)
    settings.write_text('name = "Attic"\npassword = "mellon"\nregistration_open = false')
    with ServerProcess(tmp_path, arguments=["--config", str(settings)]) as server:
        client = server.connect()
        assert client.hello()["server"] == "Attic"
        account = {"name": "Ann", "password": "x"}
        assert client.refusal("register", **account)["code"] == "server_password"
        assert (
            client.refusal("register", **account, server_password="mellon")["code"] == "registration_closed"
        )


@posix_only
def test_the_first_start_makes_files_that_only_their_owner_can_read(tmp_path):
    with ServerProcess(tmp_path / "new" / "server", forked=False) as server:
        server.player("Ann")
        modes = {path.name: stat.S_IMODE(path.stat().st_mode) for path in server.data_dir.iterdir()}
    assert {"server.sqlite3", "certificate.pem", "server.log", "running.json"} <= set(modes)
    assert set(modes.values()) == {0o600}
