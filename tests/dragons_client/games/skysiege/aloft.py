"""A Sky Siege table in a bare window, in step with the real rules, and with no clock or network between."""

from cmath import rect
from math import tau

import msgspec
from msgspec.structs import replace
from PySide6.QtCore import QEvent, QLocale, QPointF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QHBoxLayout, QWidget

from dragons_client.games.interface import SIDE_WIDTH, Seat
from dragons_client.games.skysiege.table import SkyTable
from dragons_client.theme.heraldry import Arms
from dragons_client.theme.style import apply_theme
from dragons_server.games.skysiege.playing import advance, apply
from dragons_server.games.skysiege.sight import view_of, watchers_view
from shared.games.rejections import Refused
from shared.games.skysiege import commands
from shared.games.skysiege.clock import TICK
from shared.games.skysiege.view import SentView
from shared.protocol.messages import LiveState, TurnLog

Key = Qt.Key
NAMES = ("Ada", "<b>*Bo*</b>{n}", *(f"Bot {number}" for number in range(2, 16)))
_KEYS = {
    commands.THRUST: Key.Key_W,
    commands.BRAKE: Key.Key_S,
    commands.LEFT: Key.Key_A,
    commands.RIGHT: Key.Key_D,
    commands.MAIN: Key.Key_Space,
    commands.SPECIAL: Key.Key_Q,
    commands.USE: Key.Key_E,
}
_PLAIN, _NO_BUTTON = Qt.KeyboardModifier.NoModifier, Qt.MouseButton.NoButton


def _sendable(setting):
    """The builder's gold does not grow, which no rule file may say. Only the server goes by that number."""
    rules = setting.rules
    return replace(setting, rules=replace(rules, gold=replace(rules.gold, growth=rules.gold.growth or 1)))


class Reins:
    """Gives a ``Steer`` to a table as a player would, by the standard keys and the mouse."""

    def __init__(self, table):
        self._table, self._held = table, 0

    def hold(self, steer):
        sky, own = self._table.sky, self._table.scene.own
        for bit, key in _KEYS.items():
            if (steer.keys ^ self._held) & bit:
                kind = QEvent.Type.KeyPress if steer.keys & bit else QEvent.Type.KeyRelease
                QApplication.sendEvent(sky, QKeyEvent(kind, key, _PLAIN))
        self._held = steer.keys
        if own and steer.aim is not None:
            seen, mark = sky.visible_sky(), own.place + rect(200, steer.aim * tau / commands.AIMS_A_TURN)
            at = QPointF(mark.real - seen.x(), mark.imag - seen.y()) * (sky.width() / seen.width())
            QApplication.sendEvent(
                sky, QMouseEvent(QEvent.Type.MouseMove, at, at, _NO_BUTTON, _NO_BUTTON, _PLAIN)
            )


class Aloft:
    def __init__(self, qtbot, world, seat=0, *, size=(1366, 768), lesson=False):
        if not QApplication.instance().styleSheet():
            apply_theme(QApplication.instance())
        QLocale.setDefault(QLocale("en_US"))
        self.qtbot, self.world, self.seat = qtbot, world, seat
        self.window, self.table = QWidget(), SkyTable()
        self.hud, self.reins = self.table.hud, Reins(self.table)
        self.log, self.sounds, self._happened = [], [], []
        row = QHBoxLayout(self.window)
        row.setSizeConstraint(QHBoxLayout.SizeConstraint.SetNoConstraint)
        row.addWidget(self.table, 1)
        row.addWidget(self.table.panel(), 0, Qt.AlignmentFlag.AlignTop)
        self.table.panel().setFixedWidth(SIDE_WIDTH)
        if lesson:
            self.table.teach()
        self.table.steered.connect(lambda steer: apply(world, seat, steer))
        self.table.commanded.connect(self._serve)
        self.table.logged.connect(lambda lines: self.log.extend(reversed(lines)))
        self.table.sounded.connect(self.sounds.append)
        self.window.resize(*size)
        qtbot.addWidget(self.window)
        pilots = enumerate(world.pilots)
        self.table.show_seats([Seat(NAMES[n], Arms(each.team, n), "bot", False) for n, each in pilots], False)
        with qtbot.waitActive(self.window):
            self.window.show()
            self.window.activateWindow()
        self.show(first=True)
        self.table.setFocus()

    @property
    def prompts(self):
        return [each.text for each in self.hud.bars.prompts]

    @property
    def warnings(self):
        return [each.text for each in self.hud.bars.warnings]

    @property
    def news(self):
        return [line.text for line in self.log]

    def show(self, events=(), *, first=False, log=()):
        world = self.world
        view = watchers_view(world, False) if self.seat is None else view_of(world, self.seat)
        sent, told = SentView(view.moment, _sendable(view.setting) if first else None), list(events)
        raw = {
            name: msgspec.Raw(msgspec.json.encode(part)) for name, part in (("view", sent), ("events", told))
        }
        raw["log"] = tuple(TurnLog(tick, msgspec.Raw(msgspec.json.encode(past))) for tick, past in log)
        self.table.show_state(LiveState(game_id=1, turn=world.tick, seat=self.seat, tick_seconds=TICK, **raw))
        self.table.fly(0)
        if world.outcome:
            self.table.show_outcome(world.outcome)

    def tick(self, ticks=1, keys=None):
        if keys is not None:
            self.reins.hold(commands.Steer(keys))
        for _ in range(ticks):
            self.table.fly(TICK)
            happened, self._happened = self._happened, []
            self.show(happened + advance(self.world))

    def press(self, key):
        self.qtbot.keyClick(self.window.focusWidget(), key)
        self.tick(3)

    def click(self, name):
        widget = self.window.findChild(QWidget, name)
        assert widget.isVisible()
        QApplication.processEvents()
        at = widget.mapTo(self.window, widget.rect().center())
        self.qtbot.mouseClick(self.window.windowHandle(), Qt.MouseButton.LeftButton, _PLAIN, at)
        self.tick(3)

    def _serve(self, command, answer):
        try:
            self._happened += apply(self.world, self.seat, command)
        except Refused as refused:
            answer(refused.reason)
        else:
            answer(None)
