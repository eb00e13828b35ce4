from PySide6.QtCore import Qt

from dragons_client.shell.game_list.page import GamesPage
from dragons_client.shell.place import Place


def test_escape_goes_back(qtbot):
    page = GamesPage(Place("Attic", "Ann", solo=False, invitations=[]))
    qtbot.addWidget(page)
    with qtbot.waitSignal(page.back_wanted):
        qtbot.keyClick(page.focusProxy(), Qt.Key.Key_Escape)
