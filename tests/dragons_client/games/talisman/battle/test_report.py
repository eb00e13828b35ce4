from msgspec.structs import replace
from PySide6.QtCore import Qt

from tests.dragons_client.games.talisman.map import scene
from tests.dragons_client.games.talisman.sitting import Sitting
from tests.dragons_client.games.talisman.tidings import ASSAULT


def opened(qtbot, battle):
    sitting = Sitting(qtbot, scene.view(), [battle])
    sitting.log[0].follow()
    assert sitting.table.report.isVisible()
    return sitting, sitting.table.report


def test_the_report_shows_each_fighters_health_round_by_round(qtbot):
    sitting, report = opened(qtbot, ASSAULT)
    assert (report.title.text(), report.date.text()) == ("The assault on Thornby", "March 1214")
    assert report.field.health == [80, 30, 30, 26]
    sitting.click("round_after")
    sitting.click("round_after")
    assert report.field.health == [55, 30, 0, 0]
    assert not sitting.find("round_after").isEnabled()
    qtbot.keyClick(report.chronicle, Qt.Key.Key_Up)
    assert report.round.text() == "Round 2 of 3"
    assert report.chronicle.currentItem().text() == "Morgath is slain"


def test_a_new_month_leaves_the_report_open_and_escape_closes_it(qtbot):
    sitting, report = opened(qtbot, ASSAULT)
    sitting.show(scene.view(month=5))
    assert report.isVisible()
    qtbot.keyClick(report.chronicle, Qt.Key.Key_Escape)
    assert not report.isVisible()


def test_a_battle_without_a_blow_can_be_read(qtbot):
    _, report = opened(qtbot, replace(ASSAULT, rounds=()))
    report.grab()
    assert report.round.text() == "No blow fell"
