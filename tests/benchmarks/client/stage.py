"""The client's own window at 1920x1080, with a game's frame in it and no server behind it."""

from pathlib import Path

from PySide6.QtCore import QEventLoop, Qt, QTimer

from dragons_client.shell.invocation import Invocation
from dragons_client.shell.window import Window
from shared.protocol.messages import GameState, Lobby, SeatInfo

NAME = "Player 0"
"""Of the first seat, which is the window's."""


def lobby_of(game, seats, teams, options):
    alike = {"controller": "player", "bot": None, "connected": True, "ready": False, "out": False}
    return Lobby(
        game_id=7,
        game=game,
        name="Bench",
        state=GameState.RUNNING,
        pause=None,
        host=0,
        your_seat=0,
        may_take_over=False,
        seats=[
            SeatInfo(name=f"Player {n}", team=n % teams, colour=n % teams, emblem=n, **alike)
            for n in range(seats)
        ],
        turn=1,
        options=options,
        seconds_left=options.get("turn_seconds"),
        outcome=None,
    )


def window_round(sitting, folder):
    window = Window(Invocation(data_dir=Path(folder), discovery=False))
    window._show_page(sitting.frame)
    window.resize(1920, 1080)
    return window


def wait(seconds):
    loop = QEventLoop()
    timer = QTimer(singleShot=True, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(loop.quit)
    timer.start(round(seconds * 1000))
    loop.exec()
