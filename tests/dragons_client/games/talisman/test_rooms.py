"""The four rooms on the views of a real game."""

import pytest
from PySide6.QtWidgets import QApplication

from dragons_client.games.talisman.area.screen import AreaScreen
from dragons_client.games.talisman.magic.research import ResearchScreen
from dragons_client.games.talisman.magic.spells import SpellsScreen
from dragons_client.games.talisman.map.charting import all_cities
from dragons_client.games.talisman.quest.screen import QuestScreen
from dragons_server.games.talisman.game import GAME
from tests.dragons_client.games.talisman.stage import Stage
from tests.dragons_server.games.talisman.played import played


@pytest.fixture(scope="module")
def view():
    world = played(24, seats=4)
    return max((GAME.view(world, seat) for seat in range(4)), key=lambda view: len(view.dragons))


def fits(stage):
    QApplication.processEvents()
    least = stage.screen.minimumSizeHint()
    return least.width() <= 1340 and least.height() <= 540


def test_a_group_can_be_sent_to_every_known_city(qtbot, view):
    stage, ids = Stage(qtbot, QuestScreen, view), [dragon.id for dragon in view.dragons]
    for city in all_cities(view):
        stage.screen.open(ids, city.area)
        assert fits(stage)
        stage.click("quest_done")
        assert {orders.goal for orders in stage.plan.dragons.values()} == {city.area}


def test_every_known_city_can_be_looked_at(qtbot, view):
    stage = Stage(qtbot, AreaScreen, view)
    for city in all_cities(view):
        stage.screen.open(city.area)
        assert fits(stage)
        assert stage["tax"].isVisible() == (city.seat == view.seat)


@pytest.mark.parametrize("room", [ResearchScreen, SpellsScreen])
def test_the_magic_rooms_fit_the_smallest_window(qtbot, view, room):
    assert fits(Stage(qtbot, room, view))
