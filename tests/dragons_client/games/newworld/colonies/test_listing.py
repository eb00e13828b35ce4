from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QFontMetrics
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from dragons_client.games.newworld.colonies.listing import ColoniesScreen
from dragons_client.games.newworld.colonies.street import Street
from dragons_client.games.newworld.colonies.wilderness import Wilderness
from shared.games.newworld.colonies.colony import Build, Building, Recruit, Upgrade
from shared.games.newworld.colonies.stores import Stores
from tests.dragons_client.games.newworld.colonies.desk import Desk
from tests.dragons_server.games.newworld.builder import unit, world_of
from tests.shared.games.newworld.colonies.valley import valley


def table(qtbot, change=lambda *colonies: None):
    world, _ = valley(more=2)
    colonies = list(world.colonies.values())
    change(*colonies)
    return Desk(qtbot, ColoniesScreen(), world), colonies


def test_one_key_builds_on_the_best_site_of_every_idle_colony(qtbot):
    desk, (haven, busy, idle) = table(
        qtbot, lambda _, busy, __: setattr(busy, "queue", (Upgrade(busy.area),))
    )
    desk.press("colonies_idle")
    desk.screen.setFocus()
    desk.keys("2")
    assert desk.queue(haven) == [Build((5, 6), "mill")]
    assert [job.building for job in desk.queue(idle)] == ["mill"]
    assert desk.queue(busy) == [Upgrade(busy.area)]
    assert desk.screen.sheet.topLevelItem(0).text(8) == "Mill"


def test_the_colonies_that_cannot_do_a_job_are_named_and_the_rest_do_it(qtbot):
    desk, (haven, *others) = table(qtbot)
    desk.press("colonies_all", "colonies_build_dock", "colonies_recruit_ship")
    dock, ship = desk.queue(haven)
    assert ship == Recruit(dock.area, "ship")
    assert [desk.queue(other) for other in others] == [[], []]
    assert desk.refusals == [
        "Outpost 1, Outpost 2: No free, sheltered shore is in reach.",
        "Outpost 1, Outpost 2: That unit needs a building: Dock.",
    ]


def test_levels_are_raised_and_queues_emptied_from_the_table(qtbot):
    def with_mill(haven, *_):
        haven.buildings += (Building("mill", (5, 6)),)

    desk, (haven, *_) = table(qtbot, with_mill)
    desk.press("colonies_raise_lowest", "colonies_raise_centre", "colonies_raise_lowest")
    assert desk.refusals == ["Haven: No building is below the centre's level."]
    assert desk.queue(haven) == [Upgrade(haven.area), Upgrade((5, 6))]
    desk.press("colonies_clear")
    assert desk.queue(haven) == []


def test_the_table_sorts_by_a_heading_warns_totals_and_opens_a_colony(qtbot):
    desk, (haven, crowded, last) = table(qtbot, lambda _, crowded, __: setattr(crowded, "people", 120))
    sheet = desk.screen.sheet
    header = sheet.header()
    QTest.mouseClick(
        header.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(header.sectionPosition(2) + 20, 8)
    )
    assert sheet.row_keys() == [haven.id, last.id, crowded.id]
    assert sheet.topLevelItem(2).text(9) == "No room"
    assert "3 colonies, 320 people" in desk.words()
    assert desk["colonies_goods"].accessibleName() == "Goods: 300, and 300 next turn"
    desk.press("colonies_troubled")
    sheet.setFocus()
    with qtbot.waitSignal(desk.screen.colony_wanted, timeout=0) as opened:
        desk.keys(Qt.Key.Key_Return)
    assert opened.args == [crowded.id]


def test_with_no_colony_the_table_leads_to_the_settler(qtbot):
    world = world_of()
    settler = unit(world, 0, "settler", (3, 3))
    desk = Desk(qtbot, ColoniesScreen(), world)
    assert not desk.screen.sheet.isVisible()
    with qtbot.waitSignal(desk.screen.unit_wanted, timeout=0) as wanted:
        desk.keys(Qt.Key.Key_Return)
    assert wanted.args == [settler.id]


def test_the_advice_before_the_first_colony_stands_clear_of_its_picture(qtbot):
    wilderness = Wilderness()
    qtbot.addWidget(wilderness)
    wilderness.resize(1200, 520)
    wilderness.layout().activate()
    bottom = wilderness.findChild(Street).geometry().bottom()
    assert min(label.y() for label in wilderness.findChildren(QLabel)) > bottom


def test_a_long_name_and_large_stores_are_shown_in_full(qtbot):
    def enrich(haven, *_):
        haven.name, haven.stores = "Saint Brendan’s", Stores(gold=12_345, crops=2_345)

    desk, _ = table(qtbot, enrich)
    sheet = desk.screen.sheet
    row = next(item for n in range(3) if (item := sheet.topLevelItem(n)).text(0) == "Saint Brendan’s")
    bold = QFontMetrics(row.font(0))
    assert all(sheet.columnWidth(n) > bold.horizontalAdvance(row.text(n)) for n in range(sheet.columnCount()))
    assert sheet.header().length() <= sheet.viewport().width()
