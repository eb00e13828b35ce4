"""A real server's page, the guest's script with real pip and a toy game, and the host's window."""

import os
import subprocess
import sys
from contextlib import closing, suppress
from http.client import HTTPConnection

import pytest

from shared.protocol.launch import NotRunning, read_whereabouts, stop_server
from tests.dragons_server.guests.stock import stock
from tests.end_to_end.player import Player
from tests.end_to_end.server_process import ADDRESS, ServerProcess


def download(data_dir, folder):
    with closing(HTTPConnection(ADDRESS, read_whereabouts(data_dir).page_port, timeout=30)) as page:
        page.request("GET", "/join-dragons.py")
        folder.mkdir(exist_ok=True)
        (folder / "join-dragons.py").write_bytes(page.getresponse().read())
    return folder / "join-dragons.py"


def run(script, *arguments):
    settings = {"http_proxy": "no such proxy://", "PIP_REQUIRE_HASHES": "1"}
    command = [sys.executable, script, *arguments]
    return subprocess.run(command, env=os.environ | settings, input="", capture_output=True, text=True)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    data_dir = tmp_path_factory.mktemp("server")
    stock(data_dir)
    with ServerProcess(data_dir, arguments=["--guest-page"]) as server:
        yield server


def test_a_guest_goes_on_after_a_bad_download_joins_and_then_needs_the_page_no_more(server, tmp_path):
    folder = stock(server.data_dir, real_pip=True)
    script = download(server.data_dir, tmp_path / "Åsa's downloads")
    wings = next(folder.glob("wings-*"))
    whole = wings.read_bytes()
    wings.write_bytes(whole[:-1])
    first = run(script)
    assert (first.returncode, first.stderr.splitlines()[0]) == (
        2,
        f"{wings.name} did not arrive as expected.",
    )
    wings.write_bytes(whole)
    second = run(script)
    assert second.stdout.count("Fetching") == 1
    assert second.stdout.endswith(f"playing with --join {ADDRESS}:{server.port}\n")
    wings.unlink()
    assert run(script, "--solo").stdout == "Starting the game.\nplaying with --solo\n"


@pytest.mark.parametrize(
    ("other", "cause"),
    [({"python": "3.99"}, "Your host has the game for 3.99."), ({"key": "vax"}, "only for: Linux, Any.")],
)
def test_a_guest_for_whom_there_is_nothing_is_told_what_there_is(server, tmp_path, other, cause):
    stock(server.data_dir, **other)
    done = run(download(server.data_dir, tmp_path))
    assert (done.returncode, len(list(tmp_path.iterdir()))) == (2, 1)
    assert done.stderr.strip().endswith(cause)


def test_the_page_is_off_until_the_host_ticks_it_and_then_the_window_shows_its_address(qtbot, tmp_path):
    data_dir = tmp_path / "Ann" / "server"
    try:
        with Player(qtbot, tmp_path, "Ann") as ann:
            ann.click("host_options")
            assert not ann.find("guest_page").isChecked()
            ann.find("guest_page").setChecked(True)
            ann.click("host_again")
            ann.wait_for_text("scripts/gather.py")
            stock(data_dir)
            ann.click("host_again")
            ann.register()
            assert f"http://{ADDRESS}:{read_whereabouts(data_dir).page_port}" in ann.text()
            assert "PARTY = {'version'" in download(data_dir, tmp_path).read_text()
    finally:
        with suppress(NotRunning):
            stop_server(data_dir)
