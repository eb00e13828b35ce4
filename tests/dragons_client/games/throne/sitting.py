"""A Broken Throne table in a bare window, played against the real rules with no network between."""

import msgspec
from PySide6.QtCore import QLocale, QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication, QHBoxLayout, QWidget

from dragons_client.games.interface import SIDE_WIDTH, Seat
from dragons_client.games.throne.table import ThroneTable
from dragons_client.theme.heraldry import Arms
from dragons_client.theme.style import apply_theme
from dragons_server.games.throne.game import GAME
from shared.games.rejections import Refused
from shared.protocol.messages import LiveState

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
NAMES = ("Ada", "<b>Bo</b>", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")


def raw(value):
    return msgspec.Raw(msgspec.json.encode(value))


def seats_for(world):
    return [
        Seat(NAMES[seat], Arms(seat, seat), "bot" if seat else "player", False)
        for seat in range(len(world.realms))
    ]


def state_of(world, seat, happenings):
    view = GAME.watchers_view(world, False) if seat is None else GAME.view(world, seat)
    events = GAME.told(happenings, seat, False)
    return LiveState(
        game_id=1, turn=world.tick, seat=seat, tick_seconds=1, view=raw(view), events=raw(events)
    )


def laid_table():
    window, table = QWidget(), ThroneTable()
    row = QHBoxLayout(window)
    row.setSizeConstraint(QHBoxLayout.SizeConstraint.SetNoConstraint)
    row.addWidget(table, 1)
    row.addWidget(table.panel())
    table.panel().setFixedWidth(SIDE_WIDTH)
    return window, table


class Sitting:
    def __init__(self, qtbot, world, seat=0):
        if not QApplication.instance().styleSheet():
            apply_theme(QApplication.instance())
        QLocale.setDefault(QLocale("en_US"))
        self.qtbot, self.world, self.seat = qtbot, world, seat
        self.window, self.table = laid_table()
        self.board, self.sent, self.log, self.sounds = self.table.board, [], [], []
        self.held = None
        """Set it to a list, and commands wait there unanswered."""
        self.seats = seats_for(world)
        self.table.commanded.connect(self._serve)
        self.table.logged.connect(lambda lines: self.log.extend(reversed(lines)))
        self.table.sounded.connect(self.sounds.append)
        self.window.resize(1366, 768)
        qtbot.addWidget(self.window)
        self.table.show_seats(self.seats, True)
        self.show()
        self.table.show_running(True)
        with qtbot.waitActive(self.window):
            self.window.show()
            self.window.activateWindow()
        self.table.setFocus()

    @property
    def words(self):
        return self.table.markings.words

    def show(self, happenings=()):
        world = self.world
        self.table.show_state(state_of(world, self.seat, happenings))
        if world.outcome:
            self.table.show_outcome(world.outcome)

    def tick(self, ticks=1):
        for _ in range(ticks):
            self.show(GAME.advance(self.world))

    def rival(self, command, seat=1):
        self.show(GAME.apply(self.world, seat, command))

    def find(self, name):
        return self.window.findChild(QWidget, name)

    def press(self, name):
        self.qtbot.mouseClick(self.find(name), LEFT)

    def click(self, square, button=LEFT):
        self.qtbot.mouseClick(self.board, button, pos=self.table.centre_of(square))

    def hold(self, source, target):
        self.qtbot.mousePress(self.board, LEFT, pos=self.table.centre_of(source))
        self.qtbot.mouseMove(self.board, self.table.centre_of(target))

    def release(self, target):
        self.qtbot.mouseRelease(self.board, LEFT, pos=self.table.centre_of(target))

    def drag(self, source, target):
        self.hold(source, target)
        self.release(target)

    def wheel(self, square, notches):
        at, none = QPointF(self.table.centre_of(square)), Qt.KeyboardModifier.NoModifier
        turn = QWheelEvent(
            at,
            at,
            QPoint(),
            QPoint(0, 120 * notches),
            Qt.MouseButton.NoButton,
            none,
            Qt.ScrollPhase.NoScrollPhase,
            False,
        )
        QApplication.sendEvent(self.board, turn)

    def type(self, *keys):
        for key in keys:
            send = self.qtbot.keyClicks if isinstance(key, str) else self.qtbot.keyClick
            send(self.window.focusWidget(), key)

    def _serve(self, command, answer):
        self.sent.append(command)
        if self.held is not None:
            self.held.append(answer)
            return
        try:
            happenings = GAME.apply(self.world, self.seat, command)
        except Refused as refused:
            answer(refused.reason)
        else:
            self.show(happenings)
            answer(None)
