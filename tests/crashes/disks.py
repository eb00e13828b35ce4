"""A real server on a small disk of its own. ``test_disks.py`` runs this in a new mount namespace."""

import errno
import resource
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from shared.protocol.launch import host_arguments
from tests.crashes.party import Party
from tests.dragons_server.real_games import SETUPS
from tests.end_to_end.server_process import ADDRESS, ServerProcess
from tests.end_to_end.wire_client import PATIENCE


@contextmanager
def full(disk):
    try:
        with (disk / "filler").open("wb", buffering=0) as filler:
            while filler.write(bytes(65536)):
                pass
    except OSError as error:
        if error.errno != errno.ENOSPC:
            raise
    yield
    (disk / "filler").unlink()


@contextmanager
def read_only(disk):
    subprocess.run(["mount", "-o", "remount,ro", disk], check=True)
    yield
    subprocess.run(["mount", "-o", "remount,rw", disk], check=True)


@contextmanager
def refusing_writes(server):
    """Linux will not make a disk read-only under an open file, but this too fails every write to one."""
    limits = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (0, limits[1]))
    yield
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, limits)


def outlast(parties, fault, cause):
    """Every game pauses, takes no plan that it cannot keep, and goes on by itself."""
    with fault:
        talker = parties[0]
        for _ in range(1000):
            answer = talker.clients[0].ask("say", game_id=talker.game_id, text="x" * 500)
            if answer["type"] == "error":
                break
        assert cause in answer["message"], answer
        for party in parties:
            for client in party.clients:
                client.wait_for("lobby", pause="disk")
            if not party.live:
                shown = party.views[party.game_id, 0]
                plan = {"game_id": party.game_id, "turn": shown["turn"], "plan": {}, "revision": 99}
                assert cause in party.clients[0].refusal("plan", **plan)["message"]
        for party in parties:
            for client in party.clients:
                client.ok("ping")
                client.news.clear()
    for party in parties:
        for client in party.clients:
            client.wait_for("lobby", state="running")
        play_on(party)


def play_on(party):
    before = party.views[party.game_id, 0]["turn"]
    while party.views[party.game_id, 0]["turn"] == before:
        party.step()


def seated(server, parties):
    for party in parties:
        party.log_in(server)
        party.sit_down()
        play_on(party)


def refused_start(folder):
    arguments = [sys.executable, *host_arguments(folder, 0, discovery=False, bind=ADDRESS)]
    ended = subprocess.run(arguments, capture_output=True, text=True, timeout=PATIENCE, check=False)
    assert ended.returncode == 2, ended
    line = ended.stderr.splitlines()[-1]
    assert str(folder) in line, line
    assert "Traceback" not in ended.stderr, ended.stderr
    return line.lower()


def main(disk, elsewhere):
    subprocess.run(["mount", "-t", "tmpfs", "-o", "size=16m", "tmpfs", disk], check=True)
    folder, parties = disk / "server", [Party(label) for label in SETUPS]
    for party in parties:
        # At the usual pace no game ends meanwhile.
        party.options.pop("pace", None)
    with ServerProcess(folder) as server:
        for party in parties:
            party.register(server)
        seated(server, parties)
        outlast(parties, full(disk), "the disk is full")
        assert "Every game is paused" in server.log()
        outlast(parties, refusing_writes(server), "the disk cannot be written")
        server.kill()
        with read_only(disk):
            assert "read-only" in refused_start(folder)
            backup = ["-m", "dragons_server", "backup", elsewhere, "--data-dir", folder]
            subprocess.run([sys.executable, *backup], check=True)
        (folder / "server.log").unlink()
        (folder / "server.log").mkdir()
        # A crash leaves the files that a start needs, and a clean stop does not.
        with full(disk):
            server.start()
        seated(server, parties)
        assert server.stop() == 0
        with full(disk):
            assert "the disk is full" in refused_start(folder)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
