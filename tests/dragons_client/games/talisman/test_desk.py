import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QAbstractSpinBox, QLineEdit, QSlider, QWidget

from shared.games.talisman.plan import Research
from tests.dragons_client.games.talisman.map import scene
from tests.dragons_client.games.talisman.map.pixels import pixel_of_area
from tests.dragons_client.games.talisman.sitting import Sitting

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def sitting(qtbot):
    return Sitting(qtbot, scene.view(research=Research(gold=10)))


def press(sitting, keys):
    QTest.keySequence(sitting.window.focusWidget(), QKeySequence(keys))


def drag(slider, *values):
    QTest.mousePress(slider, LEFT, pos=slider.knob_centre(values[0]).toPoint())
    for value in values[1:]:
        slider.setSliderPosition(value)
    QTest.mouseRelease(slider, LEFT)


def test_a_warning_shows_on_every_screen_and_one_click_cures_it(sitting):
    for tab in sitting.table.tabs():
        sitting.table.open_tab(tab.key)
        assert sitting.find("lamp_research").isVisible()
    assert not sitting.find("lamp_treasury").isVisible()
    sitting.click("lamp_research")
    sitting.click("remedy_research")
    assert sitting.plans[-1].research == Research()
    assert not sitting.find("lamp_research").isVisible()


def test_the_warnings_can_be_cured_by_keyboard_alone(sitting):
    for keys in ("Ctrl+W", "Return", "Return", "Return"):
        press(sitting, keys)
    plan = sitting.plans[-1]
    assert [orders.mission for orders in plan.dragons.values()] == ["guard", "explore", "explore"]
    assert plan.research == Research()
    assert not sitting.find("warnings").isVisible()


def test_next_idle_goes_round_the_idle_dragons_from_any_screen(sitting):
    sitting.table.open_tab("eggs")
    chosen = []
    for _ in range(3):
        press(sitting, "Ctrl+I")
        chosen += sitting.table.map.chosen
    assert chosen == [2, 3, 2]
    assert sitting.table.current is sitting.table.map


def test_a_drag_is_one_step_to_undo_and_redo(sitting):
    sitting.table.map.choose([1])
    slider = sitting.find("map_courage")
    drag(slider, 10, 20, 30)
    drag(slider, 80, 90)
    seen = []
    for keys in ("Ctrl+Z", "Ctrl+Z", "Ctrl+Z", "Ctrl+Shift+Z", "Ctrl+Shift+Z"):
        press(sitting, keys)
        seen.append(sitting.plans[-1].dragons[1].courage)
    assert seen == [30, 60, 60, 30, 90]


def test_a_new_edit_ends_redo_and_a_new_month_ends_undo(sitting):
    sitting.table.map.choose([1])
    drag(sitting.find("map_courage"), 10)
    sitting.click("undo")
    assert sitting.find("redo").isEnabled()
    drag(sitting.find("map_stealth"), 50)
    assert not sitting.find("redo").isEnabled()
    sitting.show(scene.view(month=5))
    sent = len(sitting.plans)
    press(sitting, "Ctrl+Z")
    assert not sitting.find("undo").isEnabled()
    assert len(sitting.plans) == sent


def test_undo_takes_back_what_a_screen_still_holds(sitting):
    sitting.table.map.area_wanted.emit(scene.HOME)
    sitting.click("governor")
    assert sitting.find("tax").value() == scene.RULES.cities.calm_tax
    press(sitting, "Ctrl+Z")
    assert not sitting.find("governor").isChecked()
    press(sitting, "Ctrl+Shift+Z")
    assert sitting.plans[-1].cities[101].governed


def test_a_right_click_that_sends_tired_dragons_to_their_death_says_so(qtbot):
    dragons = [scene.dragon(id, (12, 14), health=15, weariness=90) for id in range(1, 13)]
    guards = [scene.rival(id, scene.RIVAL_CITY) for id in range(50, 58)]
    sitting = Sitting(qtbot, scene.view(dragons=dragons, known_dragons=guards))
    screen = sitting.table.map
    screen.choose([dragon.id for dragon in dragons])
    assert not sitting.find("map_odds").isVisible()
    QTest.mouseClick(screen.land, Qt.MouseButton.RightButton, pos=pixel_of_area(screen, scene.RIVAL_CITY))
    assert sitting.find("map_odds_verdict").isVisible()
    assert sitting.find("map_odds_verdict").text().startswith("Hopeless")
    assert sitting.find("map_odds_losses").text().endswith("of 12 will die")


def test_pointing_at_a_city_shows_the_odds_before_any_order_is_given(qtbot):
    sitting = Sitting(qtbot, scene.view(dragons=[scene.dragon(1, (12, 14), health=15)]))
    screen = sitting.table.map
    screen.choose([1])
    QTest.mouseMove(screen.land, pixel_of_area(screen, scene.RIVAL_CITY))
    qtbot.waitUntil(sitting.find("map_odds").isVisible)
    assert sitting.find("map_odds_verdict").text().startswith("Hopeless")
    QTest.mouseMove(screen.land, pixel_of_area(screen, scene.MEADOW))
    qtbot.waitUntil(sitting.find("map_odds").isHidden)
    assert not sitting.plans


def test_quest_shows_the_odds_of_orders_not_yet_given_and_they_follow_courage(qtbot):
    sitting = Sitting(qtbot, scene.view(dragons=[scene.dragon(id, (18, 10)) for id in (1, 2, 3)]))
    sitting.table.map.quest_wanted.emit([1, 2, 3], scene.FREE_CITY)
    sitting.find("courage").setValue(100)
    assert sitting.find("quest_odds_verdict").text().startswith("Near certain")
    sitting.find("courage").setValue(0)
    assert not sitting.find("quest_odds_verdict").text().startswith("Near certain")
    assert not sitting.plans


@pytest.mark.parametrize(("doubt", "words"), [("rival", "rivals are near"), ("age", "old news")])
def test_odds_that_are_in_doubt_are_not_called_certain(qtbot, doubt, words):
    view = scene.view(dragons=[scene.dragon(id, (18, 10), scene.FREE_CITY, "conquer") for id in range(1, 6)])
    if doubt == "rival":
        view.known_dragons.append(scene.rival(50, (20, 11)))
    else:
        view.known_cities[0] = replace(view.known_cities[0], seen=1)
    sitting = Sitting(qtbot, view)
    sitting.table.map.choose([1])
    assert words in sitting.find("map_odds_verdict").text()


def test_the_sliders_on_the_dragons_card_show_their_consequence(sitting):
    sitting.table.map.choose([1])
    words = {sitting.find("map_temper").text()}
    for name in ("map_stealth", "map_courage"):
        sitting.find(name).setValue(100)
        words.add(sitting.find("map_temper").text())
    assert len(words) == 3


def test_every_control_that_gives_an_order_has_a_tooltip(sitting):
    table, kinds = sitting.table, (QAbstractButton, QSlider, QLineEdit, QAbstractSpinBox)
    openings = [lambda key=tab.key: table.open_tab(key) for tab in table.tabs()]
    openings += [
        lambda: table.map.quest_wanted.emit([1], None),
        lambda: table.map.area_wanted.emit(scene.HOME),
        lambda: table.map.area_wanted.emit(scene.FREE_CITY),
        lambda: sitting.click("open_dragons"),
        lambda: sitting.click("open_cities"),
        lambda: sitting.click("open_warnings"),
    ]
    bare = set()
    for opening in openings:
        opening()
        bare |= {
            control.objectName() or type(control).__name__
            for control in sitting.window.findChildren(QWidget)
            if isinstance(control, kinds)
            and control.isVisible()
            and not (control.toolTip() or isinstance(control.parent(), kinds))
        }
    assert not bare
