from PySide6.QtCore import Qt

from dragons_client.shell.game_list.page import GamesPage
from dragons_client.shell.place import Place
from shared.protocol.messages import GameInfo, GameList
from tests.dragons_client.shell.test_next_game import OVER, USUAL


def test_escape_goes_back(qtbot):
    page = GamesPage(Place("Attic", "Ann", solo=False, invitations=[]))
    qtbot.addWidget(page)
    with qtbot.waitSignal(page.back_wanted):
        qtbot.keyClick(page.focusProxy(), Qt.Key.Key_Escape)


def test_each_of_a_hosts_games_is_offered_a_name_of_its_own(qtbot):
    page, games = GamesPage(Place("Attic", "Ann", solo=False, invitations=[])), []
    qtbot.addWidget(page)
    for game_id in range(3):
        games.append(GameInfo(**USUAL | OVER | {"game_id": game_id, "name": page.suggested_name()}))
        page.show_games(GameList(games=games))
    assert [game.name for game in games] == ["Ann's game", "Ann's game (2)", "Ann's game (3)"]
