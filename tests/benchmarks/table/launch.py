"""From starting a process to its pixels, on an X server of the benchmark's own."""

import mmap
import os
import select
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import median

import numpy as np

from tests.benchmarks.report import note, number, row
from tests.benchmarks.table.peer import installed, unprivileged
from tests.end_to_end.server_process import CHECKOUT
from tests.end_to_end.wire_client import PATIENCE

WIDTH, HEIGHT, STARTS = 1920, 1080, 7
RECORDED_MS, SOLO_MS = 800, 2000
PAINTED_COLOURS = 8
"""A window that is open but not yet painted has fewer."""


def launch(run):
    if not shutil.which("Xvfb"):
        note("Launching was not timed: Xvfb is not installed.")
        return
    starts, freeciv = run.shortened(STARTS), run.peer.wanted and installed("freeciv-qt")
    with tempfile.TemporaryDirectory() as folder, _screen(Path(folder)) as screen:
        # The first round fills the caches of files and bytecode, as an installed program has them.
        rounds = [
            (screen.first_window(), screen.solo_map(), freeciv and screen.peers_window(freeciv))
            for _ in range(1 + starts)
        ]
    windows, maps, peers = zip(*rounds[1:], strict=True)
    if not freeciv:
        note("freeciv-qt was not run, so the peer's figure below is a recorded one.")
    peer = median(peers) if freeciv else RECORDED_MS
    row("Launch to first window", median(windows), "ms", peer, peer)
    row("Launch to a solo game's painted map", median(maps), "ms", SOLO_MS)
    note(f"Medians of {starts}; our slowest took {number(max(windows))} and {number(max(maps))} ms.")


@contextmanager
def _screen(folder):
    shape = f"{WIDTH}x{HEIGHT}x24"
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", shape, "-fbdir", folder, "-br", "-nocursor"]
    with subprocess.Popen([*command, "-noreset", "-nolisten", "tcp"], stdout=subprocess.PIPE) as server:
        try:
            yield Screen(f":{int(server.stdout.readline())}", folder)
        finally:
            server.terminate()


class Screen:
    def __init__(self, display, folder):
        with (folder / "Xvfb_screen0").open("rb") as file:
            memory = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        pixels = np.frombuffer(memory, np.uint32, offset=len(memory) - 4 * WIDTH * HEIGHT)
        self._samples = pixels.reshape(HEIGHT, WIDTH)[::16, ::16]
        self._environment = os.environ | {"DISPLAY": display, "QT_QPA_PLATFORM": "xcb"}
        self._caching = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(folder / "bytecode")}

    def first_window(self):
        return self._ours(["-m", "dragons_client"], self._await_pixels)

    def solo_map(self):
        return self._ours(["-m", "tests.benchmarks.table.watched_client", "--solo=talisman"], _await_word)

    def peers_window(self, program):
        with tempfile.TemporaryDirectory() as home:
            environment = self._environment | {"HOME": home}
            return self._timed([program], self._await_pixels, cwd=home, env=environment, **unprivileged(home))

    def _ours(self, arguments, wait):
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
            command = [sys.executable, *arguments, "--no-discovery", "--data-dir", home]
            return self._timed(command, wait, cwd=CHECKOUT, env=self._environment | self._caching)

    def _timed(self, command, wait, **how):
        while self._colours() > 1:
            time.sleep(0.05)
        with tempfile.TemporaryFile("w+") as errors:
            began = time.perf_counter()
            with subprocess.Popen(
                command, stdout=subprocess.PIPE, stderr=errors, process_group=0, **how
            ) as process:
                try:
                    shown, ended = wait(process), time.perf_counter()
                finally:
                    os.killpg(process.pid, signal.SIGKILL)
            errors.seek(0)
            assert shown, f"{command} showed nothing:\n{errors.read()}"
        return 1000 * (ended - began)

    def _await_pixels(self, _process):
        deadline = time.perf_counter() + PATIENCE
        while self._colours() < PAINTED_COLOURS:
            if time.perf_counter() > deadline:
                return False
            time.sleep(0.005)
        return True

    def _colours(self):
        samples = self._samples & 0xFFFFFF
        return len(np.unique(samples)) if samples.any() else 1


def _await_word(process):
    return bool(select.select([process.stdout], [], [], PATIENCE)[0] and process.stdout.readline())
