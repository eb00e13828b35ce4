"""A Talisman table in a bare window, with a record of all that it tells the frame."""

import msgspec
from PySide6.QtCore import QLocale, Qt
from PySide6.QtWidgets import QApplication, QVBoxLayout, QWidget

from dragons_client.games.interface import HEADER_HEIGHT, STRIP_HEIGHT, Seat
from dragons_client.games.talisman.table import TalismanTable
from dragons_client.theme.style import apply_theme
from shared.games.talisman.edits import standing_plan
from shared.protocol.messages import TurnLog, TurnView
from tests.dragons_client.games.talisman.map import scene

SEATS = [
    Seat(wizard.name, wizard.arms, controller, out)
    for wizard, controller, out in zip(
        scene.WIZARDS, ("player", "player", "bot", "bot"), (False, False, True, False), strict=True
    )
]


def raw(value):
    return msgspec.Raw(msgspec.json.encode(value))


def turn(view, events=()):
    return TurnView(
        game_id=1,
        turn=view.month,
        seat=None if view.is_watchers else view.seat,
        seconds_left=None,
        view=raw(view),
        plan=raw(standing_plan(view)),
        revision=0,
        ready=False,
        log=[TurnLog(view.month, raw(list(events)))],
    )


class Sitting:
    def __init__(self, qtbot, view, events=(), seats=SEATS):
        apply_theme(QApplication.instance())
        QLocale.setDefault(QLocale("en_US"))
        self.qtbot, self.window, self.table = qtbot, QWidget(), TalismanTable()
        self.log, self.plans, self.tabs, self.badges = [], [], [], {}
        table = self.table
        table.logged.connect(lambda lines: self.log.__setitem__(slice(0, 0), lines))
        table.plan_edited.connect(self.plans.append)
        table.tab_changed.connect(self.tabs.append)
        table.alert_changed.connect(self.badges.__setitem__)
        table.header().setFixedSize(700, HEADER_HEIGHT)
        table.strip().setFixedSize(700, STRIP_HEIGHT)
        column = QVBoxLayout(self.window)
        column.setContentsMargins(8, 6, 8, 6)
        # Offscreen Qt warns whenever a layout passes a minimum size to its window.
        column.setSizeConstraint(QVBoxLayout.SizeConstraint.SetNoConstraint)
        for widget in (table.header(), table, table.strip()):
            column.addWidget(widget)
        qtbot.addWidget(self.window)
        table.show_seats(seats, True)
        self.show(view, events)
        self.window.resize(1366, 768)
        with qtbot.waitActive(self.window):
            self.window.show()

    def show(self, view, events=()):
        self.table.show_turn(turn(view, events))

    def find(self, name):
        return self.window.findChild(QWidget, name)

    def click(self, name):
        assert self.find(name).isVisible()
        self.qtbot.mouseClick(self.find(name), Qt.MouseButton.LeftButton)
