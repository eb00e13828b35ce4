"""A real server hosts Sky Siege, eight a side, over TLS on loopback.

It plays with sixteen connections, and then with one and fifteen ``hard`` bots.
A tick costs the CPU time of all the server's threads from its start to the next.
"""

import json
import selectors
import socket
import sqlite3
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import pairwise
from pathlib import Path
from statistics import median, quantiles

import msgspec
from msgspec.structs import replace

from dragons_server.bots.registry import new_bot
from dragons_server.store.folder import DATABASE_FILE
from shared.dice import Dice
from shared.games.skysiege.clock import TICKS_A_SECOND
from shared.games.skysiege.commands import Steer
from shared.games.skysiege.view import SentView, View
from shared.protocol.codec import decode_message, encode
from shared.protocol.messages import Error, LiveState
from shared.protocol.requests import Command
from tests.benchmarks.report import note, row
from tests.benchmarks.server.commands import next_frame
from tests.end_to_end.server_process import ServerProcess
from tests.end_to_end.wire_client import PATIENCE

SEATS, SECONDS, TARGET_MS, TARGET_KB = 16, 60, 8, 100
SLOW_BYTES_A_SECOND = 20_000
VIEWS = msgspec.json.Decoder(SentView)


class Flyer:
    """A ``hard`` bot at the far end of a connection. Like the window, it sends a steer for every tick."""

    def __init__(self, client, seat):
        self.client, self.tick, self.bytes_by_second = client, 0, Counter()
        self._bot, self._held, self._setting = new_bot("skysiege", "hard", Dice.seeded(seat)), Steer(), None

    def read(self):
        frame = next_frame(self.client)
        if self.tick:
            self.bytes_by_second[self.tick // TICKS_A_SECOND] += 4 + len(frame)
        state = decode_message(frame)
        assert not isinstance(state, Error), state
        if isinstance(state, LiveState):
            sent = VIEWS.decode(state.view)
            self.tick, self._setting = state.turn, sent.setting or self._setting
            command = self._bot.act(View(sent.moment, self._setting))
            if isinstance(command, Steer):
                self._held = command
            elif command:
                self._send(command)
            self._send(replace(self._held, number=self.tick))

    def _send(self, command):
        raw = msgspec.Raw(msgspec.json.encode(command))
        self.client.write(encode(Command(game_id=1, command=raw, quiet=True)))


def fly(flyers, last_tick):
    with selectors.DefaultSelector() as selector:
        for flyer in flyers:
            selector.register(flyer.client.socket, selectors.EVENT_READ, flyer)
        while flyers[0].tick < last_tick:
            ready = selector.select(PATIENCE)
            assert ready, "the game has stopped"
            for key, _ in ready:
                key.data.read()
                while key.data.client.socket.pending():
                    key.data.read()


def watch_slowly(client, newest_tick, last_tick):
    """Through what acts as a narrow link. Gives the age of each state as it is read, in seconds."""
    client.socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    ages = []
    while newest_tick() < last_tick - TICKS_A_SECOND:
        frame = next_frame(client)
        if isinstance(state := decode_message(frame), LiveState):
            ages.append((newest_tick() - state.turn) / TICKS_A_SECOND)
        time.sleep(len(frame) / SLOW_BYTES_A_SECOND)
    return ages


def hosted(folder, players, seconds):
    launcher = ["-m", "tests.benchmarks.server.timed_server", folder / "beats.json"]
    with ServerProcess(folder / "server", launcher=launcher) as server, ThreadPoolExecutor(1) as thread:
        host, *others = clients = [server.player(f"Player {seat}") for seat in range(players)]
        host.ok("create_game", game="skysiege", name="Sky", seats=SEATS, bots=["hard"] * (SEATS - players))
        for client in others:
            client.ok("join", game_id=1)
        watcher = server.player("Watcher")
        watcher.ok("watch", game_id=1)
        for client in clients:
            # As the window does, so that the server keeps that watch too.
            client.send("hello", protocol=1, heartbeat=True)
        host.send("start", game_id=1)
        flyers = [Flyer(client, seat) for seat, client in enumerate(clients)]
        last_tick = seconds * TICKS_A_SECOND
        ages = thread.submit(watch_slowly, watcher, lambda: flyers[0].tick, last_tick)
        fly(flyers, last_tick)
        ages = ages.result()
        server.stop()
        assert "Traceback" not in server.log(), server.log()
    return flyers, ages


def measure(players, seconds):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        flyers, ages = hosted(folder, players, seconds)
        beats = json.loads((folder / "beats.json").read_text())[: seconds * TICKS_A_SECOND]
        with closing(sqlite3.connect(folder / "server" / DATABASE_FILE)) as sql:
            (stored,) = sql.execute("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")
    costs = [1000 * (later[1] - earlier[1]) for earlier, later in pairwise(beats)]
    p99 = quantiles(costs, n=100)[-1]
    rates = [size / 1000 for flyer in flyers for size in flyer.bytes_by_second.values()]
    own, late = quantiles([1000 * beat[2] for beat in beats], n=100), ages[len(ages) // 2 :]
    row(f"{players} connected, {SEATS - players} hard bots: a tick's CPU, p99", p99, "ms", TARGET_MS)
    note(
        f"Over {seconds} s: median {median(costs):.1f} ms, worst {max(costs):.1f} ms. Of that the rules, "
        f"views and bots: median {own[49]:.1f} ms, p99 {own[-1]:.1f} ms. "
        f"{(len(beats) - 1) / (beats[-1][0] - beats[0][0]):.2f} ticks a second."
    )
    row("The same: a client's busiest second", max(rates), "KB", TARGET_KB)
    note(
        f"Its median second: {median(rates):.0f} KB. In the second half, a watcher at "
        f"{SLOW_BYTES_A_SECOND // 1000} KB a second is a median {median(late):.1f} s behind, at worst "
        f"{max(late):.1f} s. Stored: {stored[0] / seconds * 60 / 1e6:.2f} MB a minute."
    )


def main(run):
    for players in (SEATS, 1):
        measure(players, run.shortened(SECONDS, 5))
