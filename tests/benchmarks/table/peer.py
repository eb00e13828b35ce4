"""Freeciv's server, timed in games between its own computer players. It listens on loopback only."""

import json
import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from itertools import pairwise
from pathlib import Path
from statistics import median
from typing import NamedTuple

from tests.benchmarks.processes import peak_mebibytes
from tests.benchmarks.report import note, percentile

NOBODY = 65534
LONGEST_SECONDS = 900
MARK = "now comes turn"


class Figures(NamedTuple):
    median_ms: float
    p95_ms: float | None = None
    peak_rss_mb: float | None = None


RECORDED = {(6, False): Figures(126), (6, True): Figures(210), (32, False): Figures(1655, 7831, 382)}
"""By players, and whether each turn is saved."""


def installed(program):
    return shutil.which(program, path=os.pathsep.join([*os.get_exec_path(), "/usr/games"]))


def unprivileged(home):
    """Arguments for ``Popen``: Freeciv refuses to run as root."""
    if os.geteuid():
        return {}
    os.chown(home, NOBODY, NOBODY)
    return {"user": NOBODY, "group": NOBODY, "extra_groups": []}


class Peer:
    def __init__(self, script=None, *, wanted=True):
        self.server = installed("freeciv-server") if wanted else None
        self.wanted, self._script, self._played = wanted, script, {}

    def __str__(self):
        if not self.server:
            cause = "is not installed" if self.wanted else "was not asked for"
            return f"freeciv-server {cause}, so its figures are recorded ones, and not from this machine"
        told = subprocess.run([self.server, "--version"], capture_output=True, text=True, check=False)
        driver = f", driven by {self._script.name}" if self._script else ""
        return f"{(told.stdout + told.stderr).strip()}{driver}, timed in this run"

    def game(self, players, side, turns, saving):
        if not self.server:
            note("The peer's figure below is a recorded one.")
            return RECORDED[players, saving]
        if (key := (players, side, turns, saving)) not in self._played:
            self._played[key] = self._by_script(*key) if self._script else self._driven(*key)
        return self._played[key]

    def _by_script(self, players, side, turns, saving):
        asked = [f"--players={players}", f"--tiles={side * side}", f"--turns={turns}"]
        command = [sys.executable, self._script, *asked, *["--autosave"] * saving]
        told = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
        if told["turns"] != turns:
            note(f"The peer played only {told['turns']} of {turns} turns.")
        return Figures(*(told[field] for field in Figures._fields))

    def _driven(self, players, side, turns, saving):
        with tempfile.TemporaryDirectory() as home, socket.create_server(("127.0.0.1", 0)) as spare:
            port = spare.getsockname()[1]
            spare.close()
            Path(home, "start.serv").write_text(_commands(players, side, turns, saving))
            command = ["timeout", str(LONGEST_SECONDS), self.server, "-b", "127.0.0.1", "-p", str(port)]
            with subprocess.Popen(
                [*command, "-A", "none", "-e", "-r", "start.serv", "-s", home],
                cwd=home,
                env={"HOME": home, "PATH": os.defpath},
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                **unprivileged(home),
            ) as server:
                beginnings, peak, line = [], 0, b""
                for line in server.stdout:
                    if re.search(rf"{MARK} \d".encode(), line):
                        beginnings.append(time.perf_counter())
                        peak = max(peak, peak_mebibytes(server.pid))
        if len(beginnings) <= turns:
            raise RuntimeError(f"freeciv-server stopped in turn {len(beginnings)} of {turns}: {line!r}")
        waits = [1000 * (end - start) for start, end in pairwise(beginnings)]
        return Figures(median(waits), percentile(waits, 95), peak)


def _commands(players, side, turns, saving):
    even = side + side % 2  # Its maps have no odd sides.
    return f"""\
set gameseed 1
set mapseed 1
set mapsize XYSIZE
set xsize {even}
set ysize {even}
set minplayers 0
set aifill {players}
set timeout -1
set endturn {turns + 1}
set autosaves "{"TURN" if saving else ""}"
lua cmd function tell(n) log.normal("{MARK} " .. n) end signal.connect("turn_begin", "tell")
start
"""
