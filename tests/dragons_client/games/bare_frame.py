"""A turn game's table in a bare window, with a record of all that it tells the frame."""

import msgspec
from PySide6.QtCore import QLocale, Qt
from PySide6.QtWidgets import QApplication, QVBoxLayout, QWidget

from dragons_client.games.interface import HEADER_HEIGHT, STRIP_HEIGHT
from dragons_client.theme.style import apply_theme


def raw(value):
    return msgspec.Raw(msgspec.json.encode(value))


class BareFrame:
    def __init__(self, qtbot, table):
        apply_theme(QApplication.instance())
        QLocale.setDefault(QLocale("en_US"))
        self.qtbot, self.window, self.table = qtbot, QWidget(), table
        self.log, self.plans, self.tabs, self.badges = [], [], [], {}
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

    def open(self):
        self.window.resize(1366, 768)
        with self.qtbot.waitActive(self.window):
            self.window.show()

    def find(self, name):
        return self.window.findChild(QWidget, name)

    def click(self, name):
        assert self.find(name).isVisible()
        self.qtbot.mouseClick(self.find(name), Qt.MouseButton.LeftButton)
