import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest

from tests.dragons_client.games.talisman.map import scene
from tests.dragons_client.games.talisman.sitting import Sitting


def realm(month=4, dragons=range(1, 61)):
    (home,) = scene.view().cities
    towns = [
        replace(home, id=200 + n, name=name, area=(n, 1), home=False, uprising=uprising)
        for n, (name, uprising) in enumerate((("<img src=x>", 30), ("Yew", 0), ("Ash", 9)))
    ]
    flock = [scene.dragon(id, scene.MEADOW, health=105, weariness=id * 7 % 61) for id in dragons]
    return scene.view(month=month, dragons=flock, cities=[home, *towns], gold=90_000)


@pytest.fixture
def sitting(qtbot):
    return Sitting(qtbot, realm())


def press(sitting, *keys):
    for each in keys:
        QTest.keySequence(sitting.window.focusWidget(), QKeySequence(each))


def weariness(sitting):
    return [sitting.table.view.dragon(key).weariness for key in sitting.find("dragons").row_keys()]


def test_a_click_on_a_heading_sorts_by_figures_and_a_second_reverses(sitting):
    sitting.click("open_dragons")
    header = sitting.find("dragons").header()
    for order in (range(1, 61), range(60, 0, -1)):
        spot = QPoint(header.sectionViewportPosition(3) + 20, 8)
        QTest.mouseClick(header.viewport(), Qt.MouseButton.LeftButton, pos=spot)
        assert weariness(sitting) == list(order)


def test_the_keyboard_sorts_marks_and_orders_many_dragons(sitting):
    press(sitting, "Ctrl+D", *["Right"] * 7, "Home", "Shift+Down", "Shift+Down")
    sitting.find("dragons_rest").setFocus()
    press(sitting, "Return")
    resting = [key for key, orders in sitting.plans[-1].dragons.items() if orders.mission == "rest"]
    assert sorted(sitting.table.view.dragon(key).weariness for key in resting) == [58, 59, 60]


def test_marks_stay_with_their_dragons_as_the_month_turns(sitting):
    sitting.click("open_dragons")
    sitting.find("dragons").mark([5, 6, 7])
    sitting.show(realm(5, dragons=range(6, 40)))
    assert sitting.window.focusWidget() is sitting.find("dragons")
    sitting.click("dragons_send")
    assert sitting.table.map.chosen == [6, 7]
    assert sitting.table.current is sitting.table.map


def test_with_no_dragon_there_is_nothing_to_order(qtbot):
    sitting = Sitting(qtbot, realm(dragons=()))
    press(sitting, "Ctrl+D", "Return")
    assert not sitting.find("dragons_send").isEnabled()
    press(sitting, "Esc")
    assert sitting.table.current is sitting.table.map


def test_governors_are_appointed_for_all_marked_cities_and_a_tax_dismisses_them(sitting):
    press(sitting, "Ctrl+T")
    sitting.click("cities_restless")
    sitting.find("cities_governor").setFocus()
    press(sitting, "Space")
    assert [key for key, orders in sitting.plans[-1].cities.items() if orders.governed] == [200, 202]
    sitting.click("cities_all")
    sitting.find("cities_tax").setValue(20)
    assert {(orders.tax, orders.governed) for orders in sitting.plans[-1].cities.values()} == {(20, False)}


def test_a_name_stays_text_in_the_table(sitting):
    press(sitting, "Ctrl+T")
    item = sitting.find("cities").topLevelItem(0)
    assert item.text(0) == "<img src=x>"
    assert "&lt;img src=x&gt;" in item.toolTip(0)
