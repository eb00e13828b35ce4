"""``python -m tests.benchmarks.throne_board``: what Broken Throne's table costs the window's thread.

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
from tests.benchmarks.window import wait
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
    print(
        f"{side}x{side}: a state {median(costs) * 1000:.1f} ms of CPU (median of {len(costs)}); "
        f"with painting {(beats[-1] - beats[0]) * A_SECOND / STATES:.0%} of a core; "
        f"longest stall {max(b - a for a, b in pairwise(beats)) * 1000:.0f} ms of CPU; idle {idle:.2%}"
    )
    window.close()


if __name__ == "__main__":
    apply_theme(QApplication([]))
    for side in (16, 32):
        measure(side)
