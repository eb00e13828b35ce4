from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from dragons_client.games.turns.later import Later, Stagehand, later
from dragons_client.mapview.picture import MapPicture


class Table(QWidget):
    screen_, card = later(QWidget), Later(QWidget)

    def __init__(self):
        super().__init__()
        self.installed = []
        self.stagehand = Stagehand(self)

    def install(self, name, part):
        self.installed.append((name, part))


def test_a_part_is_built_once_when_it_is_first_used(qtbot):
    table = Table()
    qtbot.addWidget(table)
    assert table.installed == []
    card = table.card
    assert table.card is card
    assert card.parent() is table
    assert table.installed == [("card", card)]


def test_the_rest_are_built_unasked_but_not_while_a_map_is_unfinished(qtbot):
    table = Table()
    qtbot.addWidget(table)
    blank, card, pauses = MapPicture(table), table.card, []
    table.stagehand.findChild(QTimer).timeout.connect(lambda: pauses.append(None))
    table.show()
    qtbot.waitUntil(lambda: len(pauses) > 2)
    assert table.installed == [("card", card)]
    blank.hide()
    qtbot.waitUntil(lambda: table.stagehand.is_done)
    assert [name for name, _ in table.installed] == ["card", "screen_"]
