"""A real server as the window that hosts it sees it, and as a later window does."""

import os
import signal
import socket
import subprocess
import sys
from contextlib import closing

import msgspec
import pytest

from shared.protocol import launch
from tests.end_to_end.server_process import ADDRESS, CHECKOUT, ServerProcess
from tests.end_to_end.wire_client import PASSWORD, PATIENCE, WireClient


def test_a_server_outlives_its_windows_pipes_and_a_later_window_enters_and_stops_it(tmp_path):
    arguments = launch.host_arguments(tmp_path, 0, discovery=False, bind=ADDRESS, registration_open=False)
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    environment = {**os.environ, **launch.host_environment("sésame")}
    with subprocess.Popen([sys.executable, *arguments], cwd=CHECKOUT, env=environment, **pipes) as process:
        try:
            for pipe in (process.stdin, process.stdout, process.stderr):
                pipe.close()
            while (found := launch.find_server(tmp_path, PATIENCE)) is None:
                with pytest.raises(subprocess.TimeoutExpired):
                    process.wait(0.05)
            with closing(WireClient(found.address, found.port)) as ann:
                ann.hello()
                account = {"name": "Ann", "password": PASSWORD}
                assert ann.refusal("register", **account)["code"] == "server_password"
                assert (
                    ann.refusal("register", **account, server_password="sésame")["code"]
                    == "registration_closed"
                )
                ann.ok("register", **account, server_password=found.owners_pass)
            launch.stop_server(tmp_path, PATIENCE)
            assert launch.read_whereabouts(tmp_path) is None
            assert process.wait(PATIENCE) == 0
        finally:
            process.kill()
    log = (tmp_path / launch.LOG_FILE).read_text("utf-8")
    assert "'Ann' has logged in" in log
    assert [secret for secret in ("sésame", found.owners_pass, found.channel_key) if secret in log] == []


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals")
@pytest.mark.parametrize("name", ["SIGTERM", "SIGINT", "SIGHUP"])
def test_a_signal_says_farewell_and_games_come_back_saved(tmp_path, name):
    # A child inherits an ignored signal, as under nohup, but not a handler.
    before = signal.signal(signal.Signals[name], lambda *_: None)
    try:
        with ServerProcess(tmp_path, forked=False) as server:
            ann = server.player("Ann")
            ann.ok("create_game", game="talisman", name="Evening", seats=2)
            ann.ok("start", game_id=1)
            server.process.send_signal(signal.Signals[name])
            assert ann.wait_for("farewell")["code"] == "stopping"
            ann.close()
            assert server.process.wait(PATIENCE) == 0
            assert "Traceback" not in server.log()
            server.kill()
            ann = server.start().player("Ann", "login")
            ann.ok("join", game_id=1)
            assert ann.wait_for("lobby")["pause"] == "saved"
    finally:
        signal.signal(signal.Signals[name], before)


def test_the_channel_needs_the_key_and_tells_it_only_to_its_own_server(tmp_path):
    with ServerProcess(tmp_path / "real") as server:
        real = launch.find_server(server.data_dir, PATIENCE)
        for forgery in ({"channel_key": "x" * len(real.channel_key)}, {"fingerprint": "0" * 64}):
            forged = msgspec.structs.replace(real, **forgery)
            (tmp_path / launch.WHEREABOUTS_FILE).write_bytes(msgspec.json.encode(forged))
            with pytest.raises(launch.NotRunning):
                launch.stop_server(tmp_path, PATIENCE)
        server.player("Ann")
        server.kill()
        assert launch.read_whereabouts(server.data_dir) == real
        assert launch.find_server(server.data_dir) is None


def test_a_client_that_never_reads_is_cut_off_and_others_play_on(tmp_path):
    with ServerProcess(tmp_path) as server:
        ann, deaf = server.player("Ann"), server.player("Deaf")
        ann.ok("create_game", game="talisman", name="Evening", seats=2)
        deaf.ok("join", game_id=1)
        ann.ok("start", game_id=1)
        ann.news.clear()
        deaf.socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 65536)
        # Each join is answered with a whole view.
        for _ in range(20_000):
            try:
                deaf.send("join", game_id=1)
            except OSError:
                break
            ann.ok("ping")
            if any(message.get("code") == "dropped" for message in ann.news):
                break
            ann.news.clear()
        ann.wait_for("announcement", code="dropped")
        assert "does not read" in (tmp_path / launch.LOG_FILE).read_text("utf-8")
