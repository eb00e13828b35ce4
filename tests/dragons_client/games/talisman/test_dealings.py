"""Missions and purchases, ordered at the table and played out by the engine."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from shared.games.talisman.view import Offer
from tests.dragons_client.games.talisman.dealing import end_month, sit
from tests.dragons_client.games.talisman.map.pixels import pixel_of_area, pixel_of_dragon
from tests.dragons_server.games.talisman.builder import Tiny

RIGHT, SHIFT = Qt.MouseButton.RightButton, Qt.KeyboardModifier.ShiftModifier


def spot_rival(tiny, at):
    rival = tiny.dragon(1, at=at)
    for _ in range(50):
        if tiny.look().view().known_dragon(rival.id):
            return rival
    raise AssertionError("the rival was never spotted")


@pytest.mark.parametrize("mission", ["explore", "hunt", "patrol", "rest"])
def test_every_mission_can_be_picked_and_shown_on_every_screen(qtbot, mission):
    tiny = Tiny()
    dragon = tiny.dragon(at=(4, 3), goal=(6, 5), mission="search")
    spot_rival(tiny, (5, 3))
    sitting = sit(qtbot, tiny)
    sitting.table.map.choose([dragon.id])
    sitting.click("change_mission")
    QTest.keyClick(sitting.find(f"mission_{mission}"), Qt.Key.Key_Space)
    assert not sitting.window.grab().isNull()
    for tab in sitting.table.tabs():
        sitting.table.open_tab(tab.key)
        sitting.window.grab()
    orders = sitting.table.plan.dragons[dragon.id]
    assert (orders.mission, orders.resume) == (mission, "search" if mission == "rest" else "guard")
    assert sitting.table.map.card.task.text().startswith(mission.title())


def test_a_right_click_on_a_rival_dragon_hunts_it(qtbot):
    tiny = Tiny()
    dragon = tiny.dragon(at=(4, 3))
    rival = spot_rival(tiny, (5, 3))
    screen = (sitting := sit(qtbot, tiny)).table.map
    screen.choose([dragon.id])
    QTest.mouseClick(screen.land, RIGHT, pos=pixel_of_dragon(screen, rival.id))
    orders = sitting.table.plan.dragons[dragon.id]
    assert (orders.mission, orders.quarry) == ("hunt", rival.id)


def test_waypoints_are_added_on_the_map_and_removed_on_quest(qtbot):
    tiny = Tiny()
    dragon = tiny.dragon(goal=(3, 2))
    screen = (sitting := sit(qtbot, tiny)).table.map
    screen.choose([dragon.id])
    direct = screen.card.progress.text()
    for area in ((9, 5), (2, 6), (9, 1)):
        QTest.mouseClick(screen.land, RIGHT, SHIFT, pixel_of_area(screen, area))
    assert screen.card.progress.text() != direct
    sitting.click("change_mission")
    sitting.click("remove_waypoint")
    sitting.click("quest_done")
    assert sitting.table.plan.dragons[dragon.id].waypoints == ((2, 6), (9, 1))


def test_a_visitors_egg_can_be_bought_and_taken_back(qtbot):
    tiny = Tiny()
    tiny.realms[0].offers = [Offer(7, "swift", 120, 3)]
    sitting = sit(qtbot, tiny, "eggs")
    for purchases in ((7,), (), (7,)):
        sitting.click("visitor_0")
        assert sitting.table.plan.purchases == purchases
    end_month(sitting, tiny)
    assert 7 in {egg.id for egg in tiny.view().eggs}
    sitting.table.open_tab("realm")
    assert "−120" in [line.text() for line in sitting.table.realm.ledger.past if line.isVisible()]


def test_an_allys_part_counts_in_the_header_and_the_ally_is_named_so(qtbot):
    tiny = Tiny(teams=[0, 0, 1])
    tiny.give_part(0, tiny.dragon(1))
    table = sit(qtbot, tiny, "realm").table
    assert table.header().parts.text() == "Talisman 1 of 3"
    assert "(ally)" in table.realm.rivals.item(0).text()
