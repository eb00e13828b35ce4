"""A turn game's frame round a toy table, with no server."""

import msgspec
from PySide6.QtWidgets import QApplication, QWidget

from dragons_client.games.interface import Tab, TurnTable
from dragons_client.shell.chat.conversation import Conversation
from dragons_client.shell.frame.turns.sitting import TurnSitting
from dragons_client.theme.style import apply_theme
from shared.protocol.messages import (
    GameState,
    Lobby,
    SeatInfo,
    TurnLog,
)
from tests.dragons_client.net.fakes import FakeAsk, FakeClock, turn_view


class ToyTable(TurnTable):
    held = None

    def tabs(self):
        return [Tab("map", "map", "Map")]

    def header(self):
        return QWidget()

    def strip(self):
        return QWidget()

    def show_seats(self, seats, may_take_over):
        self.seats = seats

    def show_turn(self, message):
        self.shown = message

    def show_revealed(self, message):
        self.revealed = message

    def turn_label(self, turn):
        return str(turn)

    def commit(self):
        if self.held:
            self.plan_edited.emit(self.held)


def seat(name="", ready=False):
    who = {"controller": "player", "bot": None} if name else {"controller": "bot", "bot": "normal"}
    return SeatInfo(name=name, team=0, colour=0, emblem=0, connected=True, ready=ready, out=False, **who)


def lobby(**changes):
    fields = {"game_id": 7, "game": "toy", "name": "Toy", "state": GameState.RUNNING, "pause": None}
    fields |= {"host": 0, "your_seat": 0, "may_take_over": False, "seats": [seat("Ann")], "turn": 1}
    return Lobby(**fields | {"options": {"turn_seconds": 60}, "seconds_left": 60, "outcome": None} | changes)


def log_of(*turns):
    return [TurnLog(turn, msgspec.Raw(b"[]")) for turn in turns]


class Rig:
    def __init__(self):
        self.table, self.ask, self.clock = ToyTable(), FakeAsk(), FakeClock()
        self.conversation = Conversation("Ann")
        self.sitting = TurnSitting(self.table, lobby(), self.conversation, self.ask, self.clock)
        self.frame, self.hear = self.sitting.frame, self.sitting.hear
        self.hear(turn_view(1, log=log_of(1)))

    def log(self):
        return [(line.when, line.text) for line in self.frame.log.lines]


def shown_rig(qtbot):
    apply_theme(QApplication.instance())
    rig = Rig()
    rig.window = QWidget()
    qtbot.addWidget(rig.window)
    rig.frame.setParent(rig.window)
    rig.frame.resize(1366, 768)
    rig.window.show()
    return rig
