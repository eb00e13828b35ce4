"""Flying in Sky Siege over a slow link.

The client's own prediction flies a scripted dragon among seven bots on a real server, at 60 frames a second
and with no window. A loopback relay holds what passes, each way, for half the round trip give or take the
jitter, and keeps its order as TCP does.
"""

import random
import select
import socket
import ssl
import tempfile
import threading
import time
from cmath import phase
from collections import deque
from contextlib import suppress
from math import tau
from pathlib import Path
from statistics import median

import msgspec

from dragons_client.games.skysiege.flying.cockpit import Cockpit
from shared.games.skysiege.clock import TICK
from shared.games.skysiege.commands import AIMS_A_TURN, BRAKE, LEFT, MAIN, RIGHT, SPECIAL, THRUST
from shared.games.skysiege.view import SentView
from shared.protocol.codec import Frames, decode_message, encode
from shared.protocol.limits import LARGEST_SERVER_FRAME
from shared.protocol.messages import LiveState
from shared.protocol.requests import Command
from tests.benchmarks.report import note, percentile, row
from tests.end_to_end.server_process import ADDRESS, ServerProcess
from tests.end_to_end.wire_client import PASSWORD, WireClient

FRAME = 1 / 60
DRAGON_LENGTH = 50
WARM_UP_SECONDS, SECONDS = 4, 120
ROUND_TRIP_MS, JITTER_MS = 100, 20
MOVES = (THRUST, THRUST, THRUST | MAIN, THRUST | MAIN | SPECIAL, THRUST | LEFT, THRUST | RIGHT, BRAKE, MAIN)


def carry(listener, port, one_way, jitter):
    """One connection, until either end closes it."""
    dice = random.Random(1)
    with listener.accept()[0] as near, socket.create_connection((ADDRESS, port)) as far, suppress(OSError):
        held = {near: deque(), far: deque()}
        for end in held:
            end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        while True:
            due = min((queue[0][0] for queue in held.values() if queue), default=time.perf_counter() + 1)
            for source in select.select(list(held), [], [], max(0, due - time.perf_counter()))[0]:
                if not (data := source.recv(65536)):
                    return
                due = time.perf_counter() + one_way + dice.uniform(-jitter, jitter)
                held[far if source is near else near].append((due, data))
            for end, queue in held.items():
                while queue and queue[0][0] <= time.perf_counter():
                    end.sendall(queue.popleft()[1])


class Trial:
    def __init__(self, client, game_id):
        self.client, self.game_id = client, game_id
        self.cockpit = self.scene = None
        self.is_running = False
        self.frames, self.dice = Frames(LARGEST_SERVER_FRAME), random.Random(2)
        self.keys = 0
        self.forget()

    def forget(self):
        self.guesses, self.truth, self.drawn = {}, {}, []
        self.errors, self.corrections, self.leads, self.starved, self.costs = [], [], [], [], []

    def run(self, seconds):
        drawn_at = due = time.perf_counter()
        end = drawn_at + seconds
        while drawn_at < end:
            select.select([self.client.socket], [], [], max(0, due - time.perf_counter()))
            self.listen()
            if (now := time.perf_counter()) >= due:
                if self.is_running:
                    self.fly(now - drawn_at)
                drawn_at, due = now, max(now, due + FRAME)

    def listen(self):
        with suppress(ssl.SSLWantReadError):
            while data := self.client.socket.recv(65536):
                for payload in self.frames.feed(data):
                    if isinstance(state := decode_message(payload), LiveState):
                        self.is_running = not state.starts_in
                        self.hear(msgspec.json.decode(state.view, type=SentView))

    def hear(self, view):
        moment, own = view.moment, view.moment.own
        if view.setting:
            self.cockpit = Cockpit(view.setting, moment)
        self.starved.append(own.flown == self.cockpit.moment.own.flown)
        self.cockpit.hear(moment)
        self.truth[moment.tick] = {flyer.seat: complex(flyer.x, flyer.y) for flyer in moment.flyers}
        if (guess := self.guesses.pop(own.flown, None)) is not None and own.flight:
            self.errors.append(abs(own.flight.place - guess))

    def fly(self, seconds):
        cockpit, began = self.cockpit, time.thread_time()
        if self.dice.random() < 4 * seconds:
            self.keys = self.dice.choice(MOVES)
        steers = cockpit.advance(seconds, self.keys, self.aim()).steers
        self.scene = scene = cockpit.scene(())
        self.costs.append(1000 * (time.thread_time() - began))
        for steer in steers:
            command = msgspec.Raw(msgspec.json.encode(steer))
            self.client.write(encode(Command(game_id=self.game_id, command=command, quiet=True)))
        if scene.own:
            if steers:
                self.guesses[steers[-1].number] = cockpit.prediction.flight.place
            self.corrections.append(abs(cockpit.correction))
        self.leads.append(1000 * (scene.tick - scene.moment.tick) * TICK)
        others = {dragon.seat: dragon.place for dragon in scene.dragons if dragon is not scene.own}
        self.drawn.append((scene.tick, scene.moment.tick, others))

    def aim(self):
        """At the nearest enemy, so that it is struck and shoved, unless the sun is close."""
        if not (self.scene and (own := self.scene.own)):
            return None
        enemies = [each.place - own.place for each in self.scene.dragons if each.team != own.team]
        way = own.place if abs(own.place) < 500 else min(enemies, key=abs, default=own.place * 1j)
        return round(phase(way) / tau * AIMS_A_TURN) % AIMS_A_TURN

    def misses(self):
        """Of other dragons from where they truly were at the instant on show: as drawn, and as last told."""
        for tick, told, dragons in self.drawn:
            known = [self.truth.get(each, {}) for each in (int(tick), int(tick) + 1, told)]
            for seat, place in dragons.items():
                if all(seat in each for each in known):
                    before, after, last = (each[seat] for each in known)
                    true = before + (after - before) * (tick % 1)
                    yield abs(place - true), abs(last - true)


def show(title, lengths):
    row(f"{title}, p99", percentile(lengths, 99), "units")
    note(f"Median {median(lengths):.2f} and most {max(lengths):.1f}, of {len(lengths)}.")


def main(run):
    seconds = run.shortened(SECONDS, 5)
    with (
        tempfile.TemporaryDirectory() as folder,
        ServerProcess(Path(folder)) as server,
        socket.create_server((ADDRESS, 0)) as listener,
    ):
        link = listener, server.port, ROUND_TRIP_MS / 2000, JITTER_MS / 1000
        threading.Thread(target=carry, args=link, daemon=True).start()
        client = WireClient(ADDRESS, listener.getsockname()[1])
        client.hello()
        client.ok("register", name="Ann", password=PASSWORD)
        game = {"seats": 8, "bots": ["normal"] * 7, "options": {"map": "narrows"}}
        game_id = client.ok("create_game", game="skysiege", name="Lag", **game)["game_id"]
        client.send("start", game_id=game_id)
        client.socket.setblocking(False)
        trial = Trial(client, game_id)
        trial.run(WARM_UP_SECONDS)
        trial.forget()
        trial.run(seconds)
        client.close()
    note(f"{ROUND_TRIP_MS} ms round trip, ±{JITTER_MS} ms each way. A dragon is {DRAGON_LENGTH} units long.")
    show("Own dragon's prediction error", trial.errors)
    show("Its correction in one frame", trial.corrections)
    drawn, told = zip(*trial.misses(), strict=True)
    show("Other dragons' error", drawn)
    show("The same, if drawn as last told", told)
    note(f"The picture is a median {median(trial.leads):.0f} ms ahead of the latest state.")
    note(f"The server had no new steer in {100 * sum(trial.starved) / len(trial.starved):.1f}% of ticks.")
    note(
        f"{len(trial.costs) / seconds:.0f} scenes a second, at a median {median(trial.costs):.2f} ms of CPU."
    )
