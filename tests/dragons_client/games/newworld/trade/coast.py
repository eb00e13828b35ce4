"""A coast on which every kind of trade is possible for some colony, and impossible for another."""

from types import SimpleNamespace

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from shared.games.newworld.colonies.colony import Building, Colony
from shared.games.newworld.colonies.stores import Stores
from shared.games.newworld.tribes.tribe import Tribe, seen_by
from tests.dragons_client.games.newworld.sitting import Sitting
from tests.dragons_server.games.newworld.builder import play, world_of

ROWS = ("...~" + "..ff" * 6 + "~" * 8,) * 22
RICH = Stores(gold=200, metals=60, wood=100, crops=300, goods=10)


def colony(world, seat, name, area, level=1, dock=None):
    buildings = (Building("centre", area, level), *([Building("dock", dock)] if dock else []))
    made = Colony(world.new_id(), seat, name, area, buildings, 50, 50, RICH)
    world.colonies[made.id] = made
    return made


def tribe(world, name, area, friendly):
    made = Tribe(world.new_id(), name, area, 1, friendly, 3, 3)
    world.tribes.append(made)
    world.nations[0].seen_tribes[made.id] = seen_by(made, 0)
    return made


def coast():
    world = world_of(*ROWS, teams=(0, 1, 2))
    return SimpleNamespace(
        world=world,
        port=colony(world, 0, "Ashby", (26, 6), level=2, dock=(28, 6)),
        inland=colony(world, 0, "Bray", (9, 6)),
        island=colony(world, 0, "Cove", (1, 12)),
        rival=colony(world, 1, "Fairhaven", (24, 18), level=2),
        third=colony(world, 2, "Elmgate", (8, 18)),
        friends=tribe(world, "Oru", (21, 2), True),
        foes=tribe(world, "Kesh", (20, 12), False),
    )


class Trader(Sitting):
    """At the trade tab."""

    def __init__(self, qtbot, world):
        super().__init__(qtbot, world)
        self.table.open_tab("trade")

    @property
    def trades(self):
        return list(self.table.plan.trades)

    def rows(self, name="trade_partners"):
        return [(each.title, each.detail, each.aside) for each in self.find(name).entries]

    def pick(self, words, name="trade_partners"):
        listing = self.find(name)
        row = next(row for row, each in enumerate(self.rows(name)) if words in " ".join(each))
        at = listing.visualItemRect(listing.item(row)).center()
        QTest.mouseClick(listing.viewport(), Qt.MouseButton.LeftButton, pos=at)

    def press(self, *names):
        for name in names:
            self.click(name)

    def keys(self, *keys):
        for key in keys:
            QTest.keyClick(QApplication.focusWidget(), key)

    def type(self, name, figure):
        self.find(name).setFocus()
        QTest.keyClick(self.find(name), Qt.Key.Key_A, Qt.KeyboardModifier.ControlModifier)
        QTest.keyClicks(self.find(name), str(figure))

    def says(self, name="trade_screen"):
        return " ".join(label.text() for label in self.find(name).findChildren(QLabel) if label.isVisible())

    def end_turn(self, *others):
        play(self.world, self.table.plan, *others)
        self.show(self.world.nations[0].events)
