"""Holds one screen as the game's table does, checks its plans as the server does, and works its controls."""

import msgspec
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QRadioButton, QVBoxLayout, QWidget

from dragons_client.theme.style import apply_theme
from shared.games.talisman.checking import check_plan
from shared.games.talisman.edits import standing_plan
from tests.dragons_client.games.talisman.map import scene
from tests.dragons_client.games.talisman.map.scene import WIZARDS


def _pinned(rules):
    """With the numbers that the tests count on, whatever the rule file is tuned to."""
    spells = {
        "mend": replace(rules.spells["mend"], mana=8, power=50),
        "kindle": replace(rules.spells["kindle"], mana=8),
        "bounty": replace(rules.spells["bounty"], mana=14),
    }
    return replace(
        rules,
        cities=replace(rules.cities, calm_tax=35, tax_a_point_of_uprising=3, growth_tax=40, gold_a_defence=4),
        dragons=replace(rules.dragons, stealth_slowness=50),
        breeds=rules.breeds | {"strong": replace(rules.breeds["strong"], health=105, speed=32)},
        magic=replace(rules.magic, gold_a_mana=10, energy=(150, *rules.magic.energy[1:])),
        spells=rules.spells | spells,
    )


RULES = _pinned(scene.RULES)


def view(**changes):
    return scene.view(**{"rules": RULES} | changes)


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
