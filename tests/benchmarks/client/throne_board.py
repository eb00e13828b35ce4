"""What Broken Throne's table costs the window's thread.

Eight bots' game is shown at 1920x1080, a whole tick's commands in each state. No server runs.
"""

import time
from itertools import pairwise
from statistics import median

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication

from dragons_client.theme.style import apply_theme
from dragons_server.games.throne.game import GAME
from dragons_server.simulation import LiveMatch, Setup
from tests.benchmarks.client.stage import wait
from tests.benchmarks.report import row
from tests.dragons_client.games.throne.sitting import laid_table, seats_for, state_of

STATES, A_SECOND, IDLE_SECONDS = 200, 20, 3


def measure(side):
    options = {option.key: option.default for option in GAME.declaration.options}
    match = LiveMatch(
        Setup("throne", ["normal"] * 8, options | {"width": side, "height": side}, GAME.load_rules(None)), 1
    )
    states = []
    for _ in range(STATES):
        match.step()
        states.append([state_of(match.world, seat, match.happenings) for seat in range(8)])
    survivor = next(seat for seat in range(8) if not GAME.is_out(match.world, seat))
    window, table = laid_table()
    window.resize(1920, 1080)
    table.show_seats(seats_for(match.world), False)
    table.show_state(states.pop(0)[survivor])
    window.show()
    wait(1)
    costs, beats = [], []

    def show_next():
        if states:
            began = time.thread_time()
            table.show_state(states.pop(0)[survivor])
            costs.append(time.thread_time() - began)

    feeder = QTimer(interval=1000 // A_SECOND, timerType=Qt.TimerType.PreciseTimer, timeout=show_next)
    heart = QTimer(interval=2, timeout=lambda: beats.append(time.thread_time()))
    feeder.start()
    heart.start()
    wait(STATES / A_SECOND)
    feeder.stop()
    heart.stop()
    wait(2.5)
    began = time.thread_time()
    wait(IDLE_SECONDS)
    idle = (time.thread_time() - began) / IDLE_SECONDS
    board = f"{side}x{side}, CPU"
    row(f"{board}: a state, median", 1000 * median(costs), "ms")
    row(f"{board}: with painting, of a core", 100 * (beats[-1] - beats[0]) * A_SECOND / STATES, "%")
    row(f"{board}: longest stall", 1000 * max(b - a for a, b in pairwise(beats)), "ms")
    row(f"{board}: with no states, of a core", 100 * idle, "%")
    window.close()


def main(_run):
    apply_theme(QApplication([]))
    for side in (16, 32):
        measure(side)
