"""The server that Host starts: its options, and how it outlives, or ends with, its window."""

import os
import signal
import subprocess
import sys
from contextlib import suppress

import pytest
from PySide6.QtGui import QGuiApplication

from dragons_client.net.address import Address
from shared.protocol.launch import NotRunning, find_server, stop_server
from tests.end_to_end.player import Player
from tests.end_to_end.server_process import CHECKOUT

HOSTING_WINDOW = """
import pathlib, sys
from PySide6.QtWidgets import QApplication
from dragons_client.shell.invocation import Invocation
from dragons_client.shell.window import Window

app = QApplication([])
folder = pathlib.Path(sys.argv[1])
window = Window(Invocation(data_dir=folder, discovery=False, host_port=0, host_bind="127.0.0.1"))
window.entrance.login_wanted.connect(lambda: print("hosting", flush=True))
window.entrance.host(None)
app.exec()
"""


@pytest.fixture(autouse=True)
def folder(tmp_path):
    """Of Ann's server."""
    yield tmp_path / "Ann" / "server"
    with suppress(NotRunning):
        stop_server(tmp_path / "Ann" / "server")


def host_a_game(ann):
    ann.host()
    ann.register(remember=True)
    ann.create("Evening", seats=2, turn_seconds=0)
    ann.start()


def test_a_returning_host_is_in_a_new_lobby_within_three_clicks_with_an_address_to_copy(qtbot, tmp_path):
    with Player(qtbot, tmp_path, "Ann") as ann:
        ann.host()
        ann.register(remember=True)
    with Player(qtbot, tmp_path, "Ann") as ann:
        for button in ("host", "new_game", "create_game"):
            ann.click(button)
        ann.find("lobby_page")
        ann.click("copy_address")
        assert QGuiApplication.clipboard().text() == ann.window.entrance.invitations[0].with_port()


@pytest.mark.qt_log_ignore("This plugin does not support", extend=True)  # Offscreen, of any popup menu.
def test_the_addresses_on_show_follow_the_network(qtbot, tmp_path, monkeypatch):
    with Player(qtbot, tmp_path, "Ann") as ann:
        ann.host()
        ann.register()
        assert "Only this computer" in ann.text()
        shown = [Address("192.0.2.1"), Address("192.0.2.2")]
        monkeypatch.setattr("dragons_client.shell.start.own_server.own_addresses", lambda *_: shown)
        ann.wait_for_text("192.0.2.1:7996  or  192.0.2.2:7996")
        assert "192.0.2.1:7996" in ann.window.windowTitle()
        ann.click("copy_address")
        menu = ann.find("addresses_to_copy")
        menu.actions()[1].trigger()
        menu.close()
        assert QGuiApplication.clipboard().text() == "192.0.2.2:7996"


@pytest.mark.skipif(os.name != "posix", reason="needs process groups")
def test_the_server_outlives_a_crash_of_its_window_and_host_finds_it_again(qtbot, tmp_path, folder):
    folder.parent.mkdir()
    command = [sys.executable, "-c", HOSTING_WINDOW, str(folder.parent)]
    with subprocess.Popen(command, cwd=CHECKOUT, stdout=subprocess.PIPE, start_new_session=True) as window:
        try:
            assert window.stdout.readline() == b"hosting\n"
            before = find_server(folder, 30)
        finally:
            os.killpg(window.pid, signal.SIGKILL)
    with Player(qtbot, tmp_path, "Ann") as ann:
        ann.host()
        ann.register()
        assert find_server(folder, 30) == before


@pytest.mark.parametrize(("answer", "runs_on"), [("keep_running", True), ("stop_hosting", False)])
def test_closing_asks_about_the_server_and_either_way_the_game_goes_on_later(
    qtbot, tmp_path, folder, answer, runs_on
):
    with Player(qtbot, tmp_path, "Ann") as ann:
        host_a_game(ann)
        assert not ann.window.close()
        ann.click("keep_hosting")
        gold = ann.raise_research_gold()
        ann.window.close()
        ann.click(answer)
        assert not ann.window.isVisible()
    assert (find_server(folder, 30) is not None) == runs_on
    with Player(qtbot, tmp_path, "Ann") as ann:
        ann.click("host")
        ann.wait_for_month(1)
        assert (ann.clicks, ann.table.plan.research.gold) == (1, gold)


@pytest.mark.skipif(os.name != "posix", reason="needs SIGKILL")
def test_a_hosted_server_that_died_is_started_again_on_its_port(qtbot, tmp_path, folder):
    with Player(qtbot, tmp_path, "Ann") as ann:
        host_a_game(ann)
        before = find_server(folder, 30)
        os.kill(before.process_id, signal.SIGKILL)
        ann.find("outage")
        ann.wait(lambda: not ann.is_offline, "the server")
        ann.end_month()
        assert find_server(folder, 30).port == before.port


def test_a_server_stopped_on_purpose_is_started_again_only_on_request(qtbot, tmp_path, folder):
    with Player(qtbot, tmp_path, "Ann") as ann:
        ann.host()
        ann.register()
        stop_server(folder)
        ann.click("outage_action")
        ann.wait(lambda: not ann.is_offline, "the server")


def test_a_server_password_is_asked_of_guests_only_and_is_kept_for_next_time(qtbot, tmp_path):
    with Player(qtbot, tmp_path, "Ann") as ann:
        ann.click("host_options")
        ann.fill("host_password", "mellon")
        ann.click("host_again")
        ann.register()
    with Player(qtbot, tmp_path, "Ann") as ann, Player(qtbot, tmp_path, "Bo") as bo:
        bo.connect(ann.host())
        assert not ann.sees("server_password")
        bo.submit_login("register")
        bo.wait_for_text("That is not the server's password")
        bo.fill("server_password", "mellon")
        bo.register()


def test_closed_registration_lets_only_the_host_make_an_account(qtbot, tmp_path):
    with Player(qtbot, tmp_path, "Ann") as ann, Player(qtbot, tmp_path, "Bo") as bo:
        ann.click("host_options")
        ann.click("registration_open")
        ann.click("host_again")
        ann.register()
        bo.connect(ann.find("own_address").text())
        assert "takes no new players" in bo.text()
        assert not bo.sees("register")
