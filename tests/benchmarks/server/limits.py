"""What one client that passes a limit costs a real server and another player, on loopback."""

import tempfile
import time
from contextlib import suppress
from pathlib import Path
from statistics import median
from threading import Thread

from shared.protocol import limits
from tests.benchmarks.report import note, row
from tests.end_to_end.server_process import ServerProcess

SECONDS = 6
HUGE = {"width": 255, "height": 255, "turn_seconds": 0}


def begun(client, bots=("idle",), **options):
    options = {"turn_seconds": 0} | options
    made = client.ok(
        "create_game", game="talisman", name="A", seats=len(bots) + 1, bots=bots, options=options
    )
    client.ok("start", game_id=made["game_id"])
    return made["game_id"]


def nothing(server):
    return [lambda: time.sleep(0.1)]


def pings(server):
    eve = server.player("Eve")
    return [lambda: eve.send("ping")]


def oversize_frames(server):
    def send():
        client = server.connect()
        with suppress(OSError):
            client.write(b"\xff" * 4 * limits.LARGEST_REQUEST)
        client.close()

    return [send]


def largest_plans(server):
    eve = server.player("Eve")
    head = b'{"type":"plan","game_id":%d,"turn":1,"plan":{"x":[' % begun(eve)
    frame = head + b"[]," * (limits.MOST_VALUES // 2 - 100) + b"0]}}"
    return [lambda: eve.send_frame(frame)]


def idle_connections(server):
    kept = [server.connect() for _ in range(limits.MOST_CONNECTIONS_AN_ADDRESS)]

    def one_more():
        kept.append(server.connect())
        if len(kept) > limits.MOST_CONNECTIONS:
            kept.pop(0).close()

    return [one_more]


def guesses(server):
    def guess():
        client = server.connect()
        client.hello()
        client.refusal("login", name="Ann", password="guess")
        client.close()

    return [guess] * 20


def never_reading(server):
    eve = server.player("Eve")
    game_id = begun(eve, **HUGE)
    return [lambda: eve.send("join", game_id=game_id)]


def replays(server):
    eve = server.player("Eve")
    game_id = begun(eve, ["idle"] * 31, **HUGE, month_limit=1)
    eve.ok("plan", game_id=game_id, turn=1, plan={}, ready=True)
    eve.wait_for("lobby", state="over")
    return [lambda: eve.ok("replay", game_id=game_id, turn=1)]


def huge_games(server):
    eve = server.player("Eve")
    for seats in (limits.MOST_SEATS, limits.MOST_SEATS_ENTERED - limits.MOST_SEATS):
        begun(eve, ["hard"] * (seats - 1), **HUGE)

    def play():
        view = eve.wait_for("view")
        eve.send("plan", game_id=view["game_id"], turn=view["turn"], plan={}, ready=True)

    return [play]


LOADS = (
    nothing,
    pings,
    oversize_frames,
    largest_plans,
    idle_connections,
    guesses,
    never_reading,
    replays,
    huge_games,
)


def repeat(step, until):
    with suppress(OSError, EOFError, ValueError):
        while time.monotonic() < until:
            step()


def measure(load):
    """Ann's waits for her plans to be acknowledged, in ms, and the server's peak memory in MB."""
    with tempfile.TemporaryDirectory() as folder, ServerProcess(Path(folder)) as server:
        ann, process = server.player("Ann"), Path(f"/proc/{server.process.pid}")
        game_id, steps, waits = begun(ann), load(server), []
        # Forgets the peak so far, which is that of hashing a password.
        (process / "clear_refs").write_text("5")
        until = time.monotonic() + SECONDS
        for step in steps:
            Thread(target=repeat, args=(step, until), daemon=True).start()
        while (began := time.monotonic()) < until:
            ann.ok("plan", game_id=game_id, turn=1, plan={})
            waits.append(1000 * (time.monotonic() - began))
            time.sleep(0.05)
        return waits, server.peak_megabytes()


def main(_run):
    for load in LOADS:
        waits, peak = measure(load)
        row(f"Another's plan, beside {load.__name__.replace('_', ' ')}, median", median(waits), "ms")
        note(f"At worst {max(waits):.0f} ms. The server peaks at {peak} MB.")
