"""The window's speed on Talisman's largest map.

It opens a real window of 1920x1080, or an offscreen one with ``QT_QPA_PLATFORM=offscreen``. Beside the time
on the clock stands the window thread's own CPU time, which a busy machine distorts less.
"""

import math
import resource
import subprocess
import sys
import tempfile
import time
from itertools import pairwise

import msgspec
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication

from dragons_client.games.talisman.table import TalismanTable
from dragons_client.net.clock import QtClock
from dragons_client.shell.chat.conversation import Conversation
from dragons_client.shell.frame.turns.sitting import TurnSitting
from dragons_client.theme.style import apply_theme
from shared.protocol.messages import TurnView
from tests.benchmarks.client.stage import NAME, lobby_of, wait, window_round
from tests.benchmarks.report import number, row

SEATS, FRAMES, PIXELS_A_FRAME = 32, 300, 12


def clocks():
    return time.perf_counter(), time.thread_time()


def spans(pairs):
    """The milliseconds within each pair of readings: on the clock, and of CPU."""
    lengths = [[1000 * (end - start) for start, end in zip(*pair, strict=True)] for pair in pairs]
    return [sorted(column) for column in zip(*lengths, strict=True)]


def longest_stall(action, land):
    """The longest that a 1 ms timer is kept waiting, from an action until its month has played and baked."""
    beats = [clocks()]
    heart = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
    heart.timeout.connect(lambda: beats.append(clocks()))
    heart.start()
    action()
    wait(2)
    while not land.is_baked():
        wait(0.05)
    heart.stop()
    return [column[-1] for column in spans(pairwise(beats))]


def pan(land):
    """Frames at sixty a second, from home toward the middle of the map, over land not yet baked."""
    camera, frames = land.camera, []
    angle, step = math.atan2(128 - camera.y, 128 - camera.x), PIXELS_A_FRAME / camera.cell
    for frame in range(FRAMES):
        began = clocks()
        land.look_at(camera.x + frame * step * math.cos(angle), camera.y + frame * step * math.sin(angle))
        QApplication.processEvents()
        frames.append((began, clocks()))
        wait(max(0, 1 / 60 - (time.perf_counter() - began[0])))
    return spans(frames)


def cpu_while_minimised(window):
    window.showMinimized()
    wait(1)
    if not window.isMinimized():
        raise RuntimeError("The window could not be minimised: use a window manager, or run offscreen.")
    began = time.process_time()
    wait(4)
    used = time.process_time() - began
    window.showNormal()
    wait(0.5)
    return 100 * used / 4


def show(target, limit, unit, figure, cpu=None):
    row(target if cpu is None else f"{target} (CPU {number(cpu)})", figure, unit, limit)


def measure(folder, months):
    apply_theme(QApplication(["dragons"]))
    table, lobby = TalismanTable(), lobby_of("talisman", SEATS, SEATS, {"turn_seconds": 600})
    sitting = TurnSitting(table, lobby, Conversation(NAME), lambda *_: None, QtClock(table))
    window = window_round(sitting, folder)
    land = table.map.land
    sitting.hear(months[0])
    window.show()
    longest_stall(lambda: None, land)
    stalls = [longest_stall(lambda month=month: sitting.hear(month), land) for month in months[1:]]
    show("Longest stall as a month arrives", 50, "ms", *map(max, zip(*stalls, strict=True)))
    stalls = []
    for name, steps in (("as the map opens", 0), ("zoomed right out", -9)):
        land.centre_on(table.view.home)
        stalls.append(longest_stall(lambda steps=steps: land.zoom_by(steps), land))
        frames = pan(land)
        show(f"Panning {name}, p95 of a frame", 16, "ms", *(each[FRAMES * 95 // 100] for each in frames))
        stalls.append([each[-1] for each in frames])
    for steps in (3, 3, 3):
        stalls.append(longest_stall(lambda steps=steps: land.zoom_by(steps), land))
    stalls.append(longest_stall(lambda: land.centre_on((200, 60)), land))
    show("Longest stall while chunks are baked", 50, "ms", *map(max, zip(*stalls, strict=True)))
    for tab in ("map", "eggs"):
        table.open_tab(tab)
        wait(0.5)
        show(f"CPU while minimised on the {tab} screen", 1, "%", cpu_while_minimised(window))
    show("Peak memory", 300, "MB", resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e6)


def main(_run):
    # Another process plays the game, so that the server's memory is not counted.
    played = subprocess.run(
        [sys.executable, "-m", "tests.benchmarks.client.great_game"], check=True, stdout=subprocess.PIPE
    )
    with tempfile.TemporaryDirectory() as folder:
        measure(folder, msgspec.json.decode(played.stdout, type=list[TurnView]))
