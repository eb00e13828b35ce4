from tests.dragons_client.games.skysiege.aloft import Aloft, Key
from tests.dragons_server.games.skysiege.builder import world_of


def test_help_gives_this_games_aim_and_hands_the_keys_back(qtbot):
    aloft = Aloft(qtbot, world_of(victory="home"))
    aloft.click("open_help")
    assert aloft.table.is_covered()
    assert "starting roost" in aloft.hud.how_to_play.aim.text()
    aloft.press(Key.Key_Escape)
    assert not aloft.table.is_covered()
    assert aloft.table.sky.hasFocus()
