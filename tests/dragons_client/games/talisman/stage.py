"""Holds one screen as the game's table does, checks its plans as the server does, and works its controls."""

import msgspec
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QRadioButton, QVBoxLayout, QWidget

from dragons_client.theme.style import apply_theme
from shared.games.talisman.checking import check_plan
from shared.games.talisman.edits import standing_plan
from tests.dragons_client.games.talisman.map.scene import WIZARDS


class Stage:
    def __init__(self, qtbot, kind, view):
        apply_theme(QApplication.instance())
        self.screen, self.window = kind(), QWidget()
        self.refusals, self.wishes = [], []
        self.screen.plan_edited.connect(self._accept)
        self.screen.refused.connect(self.refusals.append)
        self.screen.map_wanted.connect(lambda area: self.wishes.append("map"))
        self.screen.quest_wanted.connect(lambda ids, goal: self.wishes.append((ids, goal)))
        column = QVBoxLayout(self.window)
        column.setSizeConstraint(QVBoxLayout.SizeConstraint.SetNoConstraint)
        column.addWidget(self.screen, 1)
        column.addWidget(self.screen.bottom_bar())
        qtbot.addWidget(self.window)
        self.begin_month(view)
        self.window.resize(1366, 660)
        with qtbot.waitActive(self.window):
            self.window.show()

    def begin_month(self, view):
        self.view, self.plan = view, standing_plan(view)
        self.screen.present(view, self.plan, WIZARDS)

    def __getitem__(self, name):
        QApplication.processEvents()
        widget = self.window.findChild(QWidget, name)
        assert widget is not None, name
        return widget

    def click(self, name):
        widget = self[name]
        assert widget.isVisible(), name
        spot = widget.rect().center()
        if isinstance(widget, QRadioButton):
            spot.setX(12)
        QTest.mouseClick(widget, Qt.MouseButton.LeftButton, pos=spot)

    def slide(self, name, value):
        slider = self[name]
        slider.setFocus()
        QTest.mouseClick(slider, Qt.MouseButton.LeftButton, pos=slider.knob_centre(value).toPoint())

    def pick(self, name, title):
        listing = self[name]
        item = listing.item(self.titles(name).index(title))
        listing.scrollToItem(item)
        spot = listing.visualItemRect(item).center()
        QTest.mouseClick(listing.viewport(), Qt.MouseButton.LeftButton, pos=spot)

    def titles(self, name):
        return [entry.title for entry in self[name].entries]

    def press(self, key):
        QTest.keyClick(self.window.focusWidget(), key)

    def type_over(self, name, text):
        self[name].setFocus()
        self[name].selectAll()
        QTest.keyClicks(self[name], text)

    def _accept(self, plan):
        self.plan, dropped = check_plan(self.view, self.plan, msgspec.json.decode(msgspec.json.encode(plan)))
        assert not dropped
        self.screen.present(self.view, self.plan, WIZARDS)
