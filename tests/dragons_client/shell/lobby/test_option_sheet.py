from PySide6.QtWidgets import QWidget

from dragons_client.shell.lobby.option_sheet import OptionSheet
from shared.games.registry import DECLARATIONS


def test_the_countdown_comes_first_then_the_games_own_options_and_then_those_of_every_game(qtbot):
    sheet = OptionSheet(DECLARATIONS["talisman"])
    qtbot.addWidget(sheet)
    wanted = ["option_turn_seconds", "option_width", "option_full_sight"]
    assert [name for each in sheet.findChildren(QWidget) if (name := each.objectName()) in wanted] == wanted
