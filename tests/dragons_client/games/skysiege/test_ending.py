import pytest

from shared.games.skysiege.clock import ticks
from tests.dragons_client.games.skysiege.aloft import Aloft, Key
from tests.dragons_server.games.skysiege.builder import ENEMY_HOME, OUTPOST, building, world_of


@pytest.mark.parametrize(("seat", "title"), [(0, "Victory"), (1, "Defeat"), (None, "The game is over")])
def test_the_ending_names_the_team_and_can_be_opened_again(qtbot, seat, title):
    aloft = Aloft(qtbot, world_of(), seat)
    del aloft.world.holdings[ENEMY_HOME]
    aloft.tick()
    ending = aloft.hud.ending
    assert ending.title.text() == title
    assert ending.how.text() == "The last roost of Amber has fallen.\nAzure rules the sky at 0:00."
    aloft.press(Key.Key_Escape)
    assert ending.isHidden()
    aloft.click("open_result")
    assert ending.isVisible()


@pytest.mark.parametrize(
    ("roost", "kills", "words"),
    [(True, 0, "Amber has more roosts"), (False, 1, "better score"), (False, 0, "level")],
)
def test_at_the_limit_the_ending_says_what_decided(qtbot, roost, kills, words):
    world = world_of(minute_limit=1)
    world.tick, world.pilots[1].kills = ticks(60), kills
    if roost:
        building(world, OUTPOST, 1)
    aloft = Aloft(qtbot, world)
    aloft.tick()
    assert words in aloft.hud.ending.how.text()


def test_a_draw_is_neither_a_victory_nor_a_defeat(qtbot):
    world = world_of(minute_limit=1)
    world.tick = ticks(60)
    aloft = Aloft(qtbot, world)
    aloft.tick()
    assert aloft.hud.ending.title.text() == "A draw"
    assert "fanfare" not in aloft.sounds
