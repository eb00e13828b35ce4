import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from dragons_client.games.newworld.colonies.screen import ColonyScreen
from dragons_client.theme.widgets.focus import tab_stops
from shared.games.newworld.colonies.colony import (
    MOST_JOBS,
    Assay,
    Build,
    Building,
    Demolish,
    Prospect,
    Recruit,
    Upgrade,
)
from shared.games.newworld.colonies.stores import COMMODITIES, Stores
from tests.dragons_client.games.newworld.colonies.desk import Desk
from tests.dragons_client.games.newworld.scenes import Scene
from tests.dragons_server.games.newworld.builder import play, unit
from tests.shared.games.newworld.colonies.valley import CENTRE, valley

Key, SHIFT, LEFT = Qt.Key, Qt.KeyboardModifier.ShiftModifier, Qt.MouseButton.LeftButton
TAVERN, CHURCH, HOUSE = Build((3, 3), "tavern"), Build((3, 4), "church"), Build((3, 5), "housing")


@pytest.fixture
def visit(qtbot):
    def visit(world, colony, **window):
        screen = ColonyScreen()
        screen.open(colony.id)
        return Desk(qtbot, screen, world, **window)

    return visit


def test_a_site_tells_its_yield_before_it_is_built_on_and_then_yields_that(visit):
    world, colony = valley()
    desk = visit(world, colony)
    before = desk.screen.books.income.wood
    desk.press("build_mill")
    desk.point((5, 6))
    told = desk.screen.land.caption()
    assert desk.queue(colony) == []
    assert desk.screen.land.best == [(5, 6)]
    desk.click((5, 6))
    assert desk.queue(colony) == [Build((5, 6), "mill")]
    assert told == f"{desk.screen.books.income.wood - before} wood a turn"
    assert desk.screen.tool is None


@pytest.mark.parametrize(
    ("tool", "area", "why"),
    [
        ("mill", (2, 4), "That building needs flat land under all of it."),
        ("mill", CENTRE, "Another building is in the way."),
        ("farm", (3, 3), "Another building is in the way."),
        ("mill", (6, 6), "That is too far from the colony's centre."),
        ("dock", (3, 3), "A dock must stand on the ocean."),
        ("gold_mine", (3, 3), "No gold has been found there. Prospect for it first."),
    ],
)
def test_an_illegal_site_says_why_and_changes_nothing(visit, tool, area, why):
    desk = visit(*valley())
    plan = desk.screen.plan
    desk.press(f"build_{tool}")
    desk.point(area)
    assert desk.screen.land.caption() == why
    desk.click(area)
    assert (desk.refusals, desk.screen.plan, desk.screen.tool) == ([why], plan, tool)


def test_a_large_building_is_placed_by_clicking_on_its_plate(visit):
    world, colony = valley()
    desk = visit(world, colony)
    desk.press("build_farm")
    land = desk.screen.land
    QTest.mouseClick(land, LEFT, pos=land.camera.rect(5, 3, 2, 2).center().toPoint())
    assert desk.queue(colony) == [Build((5, 3), "farm")]


def test_shift_keeps_the_tool_in_hand_and_a_right_click_puts_it_down(visit):
    world, colony = valley()
    desk = visit(world, colony)
    desk.press("build_tavern")
    desk.click((3, 3), SHIFT)
    desk.click((3, 4), SHIFT)
    desk.click((3, 5), button=Qt.MouseButton.RightButton)
    assert (desk.queue(colony), desk.screen.tool) == ([TAVERN, Build((3, 4), "tavern")], None)


def test_gold_is_prospected_for_at_the_best_odds_and_mined_once_found(visit):
    world, colony = valley()
    desk = visit(world, colony)
    assert desk["build_gold_mine"].bar == "Prospect first"
    desk.press("build_prospect")
    odds = desk.screen.books.sites("prospect")
    assert f"{max(odds.values())}%" in desk.words("colony_card")
    desk.press("colony_best_site")
    assert desk.queue(colony) == [Prospect(max(odds, key=odds.get))]
    colony.prospected = (Assay((4, 2), 1), Assay((5, 3), 3))
    desk = visit(world, colony)
    desk.press("build_gold_mine", "colony_best_site")
    assert desk.queue(colony) == [Build((5, 3), "gold_mine")]


def test_a_building_is_raised_recruits_and_is_demolished_from_its_card(visit):
    world, colony = valley()
    colony.buildings = (Building("centre", CENTRE, 2), Building("fort", (5, 3)))
    desk = visit(world, colony)
    desk.click((6, 4))
    assert {"Fort, level 1", "15% → 30%"} <= set(desk.words("colony_card"))
    assert not desk["recruit_ship"].isVisible()
    desk.press("recruit_cavalry", "colony_upgrade", "colony_upgrade", "colony_demolish")
    assert desk.queue(colony) == [Recruit((5, 3), "cavalry"), Upgrade((5, 3)), Demolish((5, 3))]
    assert desk.refusals == ["No building can rise above the centre. Raise the centre first."]
    assert not desk["colony_demolish"].isVisible()


def test_demolishing_what_is_only_queued_strikes_it_off_with_what_depends_on_it(visit):
    world, colony = valley()
    colony.queue = (TAVERN, CHURCH, Recruit(TAVERN.area, "explorer"))
    desk = visit(world, colony)
    desk.click(TAVERN.area)
    desk.press("colony_demolish")
    assert (desk.queue(colony), desk.refusals) == ([CHURCH], [])


def test_the_queue_tells_when_each_job_is_ready_and_what_it_waits_for(visit):
    world, colony = valley(Stores(gold=30, wood=200, metals=50, crops=200))
    colony.queue = (TAVERN, CHURCH, Upgrade(CENTRE))
    desk = visit(world, colony)
    tavern, church, centre = desk["colony_queue"].entries
    assert (tavern.aside, church.detail) == ("next turn", "Waits for 50 gold")
    assert church.aside.startswith("in ")
    assert (centre.aside, centre.detail) == ("not soon", "Waits until there are 150 people")


def test_jobs_are_reordered_by_dragging_by_button_and_by_key_and_removed(visit):
    world, colony = valley()
    colony.queue = (TAVERN, CHURCH, HOUSE)
    desk = visit(world, colony)
    jobs = desk["colony_queue"]
    first, last = (jobs.visualItemRect(jobs.item(row)).center() for row in (0, 2))
    QTest.mousePress(jobs.viewport(), LEFT, pos=first)
    QTest.mouseMove(jobs.viewport(), last)
    QTest.mouseRelease(jobs.viewport(), LEFT, pos=last)
    assert desk.queue(colony) == [CHURCH, HOUSE, TAVERN]
    desk.press("queue_up")
    assert desk.queue(colony) == [CHURCH, TAVERN, HOUSE]
    jobs.setFocus()
    desk.keys(Key.Key_Up, Key.Key_Up, held=SHIFT)
    assert desk.queue(colony) == [TAVERN, CHURCH, HOUSE]
    desk.keys(Key.Key_Down, Key.Key_Delete)
    assert desk.queue(colony) == [TAVERN, HOUSE]


def test_a_job_cannot_be_moved_ahead_of_the_building_that_it_needs(visit):
    world, colony = valley()
    colony.queue = (TAVERN, Recruit(TAVERN.area, "explorer"))
    desk = visit(world, colony)
    desk.press("queue_down")
    assert desk.queue(colony) == list(colony.queue)
    assert desk.refusals == ["The jobs cannot be done in that order. The colony has no building there."]


def test_a_full_queue_takes_no_more(visit):
    world, colony = valley()
    colony.queue = (Recruit(CENTRE, "leader"),) * MOST_JOBS
    desk = visit(world, colony)
    desk.press("recruit_leader")
    assert (len(desk.queue(colony)), desk.refusals) == (MOST_JOBS, ["A queue holds at most 30 jobs."])


def test_each_store_foretells_what_the_next_turn_brings_and_its_account_adds_up(visit):
    world, colony = valley()
    colony.buildings += (Building("commerce", (4, 3)),)
    colony.queue = (TAVERN, Build((5, 3), "farm"))
    desk, foretold = visit(world, colony), {}
    for commodity in COMMODITIES:
        desk.press(f"colony_{commodity}")
        figures = [word.replace(",", "").replace("−", "-") for word in desk.words("colony_card")]
        *parts, foretold[commodity] = [int(word) for word in figures if word.lstrip("+-").isdigit()]
        assert sum(parts) == foretold[commodity]
        assert "More than can be stored" not in figures
    play(world)
    assert Stores(**foretold) == world.colonies[colony.id].stores


def test_hunger_is_warned_of_and_explained(visit):
    world, colony = valley(Stores())
    colony.people = 400
    desk = visit(world, colony)
    assert any("Hungry" in words for words in desk.words())
    desk.press("colony_contentment")
    assert {"Hunger", "Crowding"} <= set(desk.words("colony_card"))


def test_a_colony_is_run_by_keyboard_alone(visit, qtbot):
    world, colony = valley(more=1)
    desk = visit(world, colony)
    desk.keys(
        "2",
        Key.Key_Left,
        Key.Key_Return,
        "5",
        "b",
        Key.Key_Up,
        Key.Key_Up,
        Key.Key_Up,
        Key.Key_Up,
        Key.Key_Up,
    )
    assert desk.queue(colony)[0] == Build((4, 6), "mill")
    assert desk.queue(colony)[1].building == "tavern"
    assert desk.screen.land.pointing.cell[1] == 2
    desk.keys(Key.Key_PageDown, "u", "1", Key.Key_Escape)
    other = desk.screen.books.colony
    assert (other.name, desk.queue(other), desk.screen.tool) == ("Outpost 1", [Upgrade(other.area)], None)
    with qtbot.waitSignal(desk.screen.map_wanted, timeout=0) as left:
        desk.keys(Key.Key_Escape)
    assert left.args == [other.area]


def test_a_new_name_is_plain_text_and_stays_with_its_own_colony(visit):
    world, colony = valley(more=1)
    desk = visit(world, colony)
    desk["colony_name"].setFocus()
    desk["colony_name"].selectAll()
    desk.keys(*"<b>Port 1", Key.Key_PageDown)
    assert [orders.rename for orders in desk.screen.plan.colonies.values()] == ["<b>Port 1", ""]
    assert (desk["colony_name"].text(), desk.screen.tool) == ("Outpost 1", None)


def test_a_unit_of_the_garrison_is_chosen_on_the_map(visit, qtbot):
    world, colony = valley()
    guard = unit(world, 0, "infantry", CENTRE)
    unit(world, 0, "cavalry", (5, 5))
    unit(world, 0, "artillery", (CENTRE[0] + 2, CENTRE[1]))
    desk = visit(world, colony)
    assert desk["garrison_cavalry"].isVisible()
    assert not desk["garrison_artillery"].isVisible()
    with qtbot.waitSignal(desk.screen.unit_wanted, timeout=0) as wanted:
        desk.press("garrison_infantry")
    assert wanted.args == [guard.id]


def test_the_screen_is_left_when_its_colony_is_lost(visit, qtbot):
    world, colony = valley(more=1)
    desk = visit(world, colony)
    del world.colonies[colony.id]
    scene = Scene(world)
    with qtbot.waitSignal(desk.screen.map_wanted, timeout=0):
        desk.screen.present(scene.view, scene.plan, scene.seats)


def test_a_new_job_does_not_languish_behind_one_that_is_stuck(visit):
    world, colony = valley()
    desk = visit(world, colony)
    desk.press("colony_upgrade", "build_tavern")
    assert "Ready next turn." in desk.words("colony_card")
    desk.click(TAVERN.area)
    assert (desk.queue(colony), desk["colony_queue"].currentRow()) == ([TAVERN, Upgrade(CENTRE)], 0)


def test_tab_reaches_every_control_in_both_directions(visit):
    world, colony = valley(more=1)
    colony.queue = (TAVERN, CHURCH)
    desk = visit(world, colony)
    for key in (Key.Key_Tab, Key.Key_Backtab):
        reached = set()
        for _ in range(40):
            desk.keys(key)
            reached.add(desk.window.focusWidget())
        assert {desk["build_farm"], desk["colony_upgrade"], *tab_stops(desk.window)} <= reached


def test_no_button_of_a_card_is_cut_off_in_a_low_window(visit):
    world, colony = valley()
    colony.buildings += (Building("fort", (5, 3)),)
    desk = visit(world, colony, size=(1240, 580))
    for area, last in ((CENTRE, "recruit_leader"), ((5, 3), "recruit_artillery")):
        desk.click(area)
        QApplication.processEvents()
        assert desk[last].visibleRegion().boundingRect() == desk[last].rect()
