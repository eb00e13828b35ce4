"""How soon a command's result reaches all eight players of Broken Throne, over TLS on loopback."""

import json
import multiprocessing
import random
import selectors
import statistics
import tempfile
import time
from pathlib import Path

from shared.games.throne.squares import neighbours
from tests.benchmarks.report import note, percentile, row
from tests.end_to_end.server_process import ADDRESS, ServerProcess
from tests.end_to_end.wire_client import PASSWORD, PATIENCE, WireClient

SEATS, COMMANDS, TARGET_MS = 8, 500, 20
FLOOD_BATCH = 1000
# Points and troops enough that every timed move is legal.
RULES = 'game = "throne"\nstart = { points = 1000, troops = 500 }\n'


def flood(port, square, stop, refused):
    """The last player keeps one to two thousand commands on their way, and reads all that it is sent."""
    client = WireClient(ADDRESS, port)
    client.hello()
    client.ok("login", name=f"Player {SEATS - 1}", password=PASSWORD)
    client.ok("join", game_id=1)
    request = {"type": "command", "game_id": 1, "command": {"do": "recruit", "square": square}}
    payload = json.dumps(request).encode()
    batch = (len(payload).to_bytes(4) + payload) * FLOOD_BATCH
    client.write(batch)
    deadline = time.monotonic() + PATIENCE
    while not stop.is_set() and time.monotonic() < deadline:
        client.write(batch)
        answers = 0
        while answers < FLOOD_BATCH:
            frame = next_frame(client)
            answers += frame.startswith((b'{"type":"ok"', b'{"type":"error"'))
            refused.value += b"too_fast" in frame[:80]


def next_frame(client):
    return client.read(int.from_bytes(client.read(4)))


def timed(clients, moves):
    """Milliseconds from sending each move until the last of ``clients`` has read the state that shows it."""
    chance, times = random.Random(1), []
    with selectors.DefaultSelector() as selector:
        for client in clients:
            selector.register(client.socket, selectors.EVENT_READ, client)

        def arrivals(seconds):
            for key, _ in selector.select(seconds):
                yield key.data, next_frame(key.data)
                while key.data.socket.pending():
                    yield key.data, next_frame(key.data)

        for number in range(COMMANDS):
            # Uneven gaps, so that commands also meet ticks and writes to the disk.
            until = time.perf_counter() + chance.uniform(0.01, 0.04)
            while (left := until - time.perf_counter()) > 0:
                list(arrivals(left))
            seat = number % len(clients)
            shown, waiting = b'"kind":"moved","seat":%d,' % seat, set(clients)
            began = time.perf_counter()
            clients[seat].send("command", game_id=1, command=moves[seat])
            while waiting:
                assert time.perf_counter() < began + PATIENCE
                for client, frame in arrivals(PATIENCE):
                    assert not frame.startswith(b'{"type":"error"'), frame
                    if shown in frame:
                        waiting.remove(client)
            times.append((time.perf_counter() - began) * 1000)
    return times


def report(label, times):
    row(f"{label}, p95", percentile(times, 95), "ms", TARGET_MS)
    note(f"Median {statistics.median(times):.1f} ms and worst {max(times):.1f} ms, of {len(times)}.")


def measure(server):
    host, *others = clients = [server.player(f"Player {seat}") for seat in range(SEATS)]
    host.ok("create_game", game="throne", name="Benchmark", seats=SEATS)
    for client in others:
        client.ok("join", game_id=1)
    host.ok("start", game_id=1)
    view = host.wait_for("state", starts_in=0)["view"]
    around = neighbours(view["width"], view["height"])
    cities = [view["owners"].index(seat) for seat in range(SEATS)]
    targets = [next(each for each in around[city] if view["terrain"][each] != "crag") for city in cities]
    moves = [
        {"do": "move", "source": city, "target": target, "troops": 1}
        for city, target in zip(cities, targets, strict=True)
    ]
    report("A command, at all eight", timed(clients, moves))

    stop, refused = multiprocessing.Event(), multiprocessing.Value("q", 0, lock=False)
    flooder = multiprocessing.Process(target=flood, args=(server.port, cities[-1], stop, refused))
    flooder.start()
    try:
        while not refused.value and flooder.is_alive():
            time.sleep(0.01)
        began = time.perf_counter()
        report("While one floods, at the other seven", timed(clients[:-1], moves))
        assert flooder.is_alive(), "the flood ended early"
        note(f"The flood: {refused.value / (time.perf_counter() - began):.0f} commands refused a second")
    finally:
        stop.set()
        flooder.join(PATIENCE)


def main(_run):
    with tempfile.TemporaryDirectory() as folder:
        rules = Path(folder, "rules.toml")
        rules.write_text(RULES)
        with ServerProcess(Path(folder, "server"), arguments=["--rules", rules]) as server:
            measure(server)
