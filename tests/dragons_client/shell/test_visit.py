from types import SimpleNamespace

from PySide6.QtWidgets import QLabel, QWidget

from dragons_client.net.clock import QtClock
from dragons_client.shell.place import Place
from dragons_client.shell.visit import Visit
from shared.protocol.errors import Code
from shared.protocol.messages import Error


def test_an_empty_list_asks_for_no_new_game_until_the_one_being_made_is_refused(qtbot):
    window, waiting = QWidget(), []
    qtbot.addWidget(window)
    session = SimpleNamespace(ask=lambda _, answered: waiting.append(answered))
    visit = Visit(window, session, QtClock(window), Place("Attic", "Ann", solo=True, invitations=[]), None)
    visit.games_page.setParent(window)

    def asks():
        return any("Press New game" in label.text() for label in window.findChildren(QLabel))

    visit.games_page.questions.create_wanted.emit("talisman", "Evening", "")
    assert not asks()
    waiting.pop()(Error(id=1, code=Code.OVER_LIMIT, message="Too many games."))
    assert asks()
