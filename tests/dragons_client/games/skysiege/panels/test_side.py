from PySide6.QtWidgets import QApplication

from dragons_client.games.interface import PANEL_HEIGHT
from dragons_server.games.skysiege.beginning import enlist
from tests.dragons_client.games.skysiege.aloft import Aloft, Key
from tests.dragons_server.games.skysiege.builder import (
    HOME,
    MINE,
    OUTPOST,
    VILLAGE,
    building,
    dragon,
    world_of,
)


def test_a_team_shows_the_health_of_its_roosts_and_its_finished_buildings(qtbot):
    world = world_of()
    building(world, HOME, 0, health=400)
    building(world, OUTPOST, 0)
    building(world, MINE, 0)
    building(world, VILLAGE, 0, built=0.5)
    azure, amber = (card.accessibleDescription() for card in Aloft(qtbot, world).hud.panel.teams)
    assert azure == "Score 0. Roosts: 40%, 100%. Mines: 1. Villages: 0. Towers: 0."
    assert amber == "Score 0. Roosts: 100%. Mines: 0. Villages: 0. Towers: 0."


def test_eight_a_side_fit_the_smallest_window_with_the_best_first_and_only_own_gold(qtbot):
    world = world_of(teams=(0, 1) * 8)
    world.pilots[4].kills = 3
    dragon(world, 4, breed="rime")
    aloft = Aloft(qtbot, world)
    board, sky = aloft.hud.scoreboard, aloft.table.sky
    qtbot.keyPress(sky, Key.Key_Tab)
    QApplication.processEvents()
    azure, amber = board.teams
    assert (azure[0].name, azure[0].breed, azure[0].record.score) == ("Bot 4", "rime", 30)
    assert ([row.gold for row in azure], [row.gold for row in amber]) == ([100] * 8, [None] * 8)
    assert board.isVisible()
    assert sky.rect().contains(board.geometry())
    assert aloft.hud.panel.minimumSizeHint().height() <= PANEL_HEIGHT
    qtbot.keyRelease(sky, Key.Key_Tab)
    assert board.isHidden()


def test_a_newcomer_is_listed_even_before_the_lobby_names_them(qtbot):
    aloft = Aloft(qtbot, world_of())
    aloft.show(enlist(aloft.world, 1))
    assert aloft.hud.panel.scores.teams[1][-1].name == "A newcomer"
