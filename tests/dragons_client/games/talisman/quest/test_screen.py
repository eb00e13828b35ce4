import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from dragons_client.games.talisman.quest.screen import QuestScreen
from shared.games.talisman.edits import standing_plan
from shared.games.talisman.pieces import Charm
from tests.dragons_client.games.talisman.map.scene import FREE_CITY, HOME, LAKE, MEADOW, MONTH, dragon
from tests.dragons_client.games.talisman.stage import Stage, view


@pytest.fixture
def stage(qtbot):
    return Stage(qtbot, QuestScreen, view())


@pytest.mark.parametrize(("goal", "mission"), [(FREE_CITY, "conquer"), (MEADOW, "search"), (HOME, "guard")])
def test_a_goal_comes_with_its_default_mission(stage, goal, mission):
    stage.screen.open([3], goal)
    assert stage[f"mission_{mission}"].isChecked()
    stage.press(Qt.Key.Key_Return)
    assert (stage.plan.dragons[3].goal, stage.plan.dragons[3].mission) == (goal, mission)
    assert stage.wishes == ["map"]


def test_edits_are_held_back_until_done(stage):
    stage.screen.open([1], FREE_CITY)
    stage.click("mission_search")
    stage.slide("stealth", 40)
    stage.slide("courage", 85)
    stage.click("errand_store")
    assert stage.plan == standing_plan(stage.view)
    stage.click("quest_done")
    orders = stage.plan.dragons[1]
    assert (orders.mission, orders.stealth, orders.courage, orders.parts) == ("search", 40, 85, "store")


def test_edits_count_when_the_countdown_ends_and_the_screen_stays(stage):
    stage.screen.open([1], MEADOW)
    stage.screen.commit()
    assert stage.plan.dragons[1].goal == MEADOW
    assert stage.wishes == []


@pytest.mark.parametrize("focus", ["stealth", "dragon_name", "mission_search", "quest_done"])
def test_esc_discards_wherever_the_focus_is(stage, focus):
    stage.screen.open([1], MEADOW)
    stage[focus].setFocus()
    stage.press(Qt.Key.Key_Escape)
    stage.screen.commit()
    assert stage.plan == standing_plan(stage.view)
    assert stage.wishes == ["map"]


def test_the_cave_leaves_the_goal_alone(qtbot):
    stage = Stage(qtbot, QuestScreen, view(dragons=[dragon(1, HOME, FREE_CITY, "search")]))
    stage.screen.open([1], None)
    stage["courage"].setFocus()
    stage.press(Qt.Key.Key_Right)
    stage.press(Qt.Key.Key_Return)
    assert stage.plan.dragons[1] == replace(stage.view.dragons[0].orders, courage=65)


def test_a_group_shares_only_what_was_touched(qtbot):
    timid = dragon(2, HOME)
    timid.orders = replace(timid.orders, courage=10)
    stage = Stage(qtbot, QuestScreen, view(dragons=[dragon(1, HOME), timid, dragon(3, HOME)]))
    stage.screen.open([1, 2], FREE_CITY)
    stage.slide("stealth", 30)
    stage.pick("quest_group", "Dragon 2")
    assert stage["courage"].value() == 10
    stage.click("quest_done")
    given = [(each.goal, each.stealth, each.courage) for each in stage.plan.dragons.values()]
    assert given == [(FREE_CITY, 30, 60), (FREE_CITY, 30, 10), (HOME, 0, 60)]


def test_conquer_needs_a_city_at_the_goal(stage):
    stage.screen.open([1], MEADOW)
    stage.click("mission_conquer")
    assert stage["mission_search"].isChecked()
    assert "no free or rival city" in stage["mission_conquer"].toolTip()


def test_stealth_delays_the_arrival(stage):
    stage.screen.open([1], FREE_CITY)
    assert stage["quest_arrival"].text() == "Arrives in May"
    stage.slide("stealth", 100)
    assert stage["quest_arrival"].text() == "Arrives in June"


def test_courage_tells_when_the_dragon_flees(stage):
    stage.screen.open([1], None)
    assert "at 41 health of 105" in stage["courage_consequence"].text()
    stage.slide("courage", 100)
    assert "to the death" in stage["courage_consequence"].text()


def test_fly_home_replaces_the_mission(stage):
    stage.screen.open([3], FREE_CITY)
    stage.click("mission_conquer")
    stage.click("quest_home")
    stage.click("quest_done")
    assert (stage.plan.dragons[3].goal, stage.plan.dragons[3].mission) == (HOME, "guard")


@pytest.mark.parametrize(("clicked", "goal", "refusals"), [(FREE_CITY, FREE_CITY, 0), (LAKE, (16, 8), 1)])
def test_a_click_on_the_small_map_changes_the_goal_unless_it_is_water(stage, clicked, goal, refusals):
    stage.screen.open([1], (16, 8))
    small = stage["vignette"]
    QTest.mouseClick(small, Qt.MouseButton.LeftButton, pos=small.camera.middle(clicked).toPoint())
    stage.click("quest_done")
    assert (stage.plan.dragons[1].goal, len(stage.refusals)) == (goal, refusals)


def test_a_goal_on_water_is_refused_with_its_reason(stage):
    stage.screen.open([1], LAKE)
    stage.click("quest_done")
    assert "water" in stage.refusals[0]
    assert (stage.plan, stage.wishes) == (standing_plan(stage.view), [])


def test_a_dragon_is_renamed_by_typing_over_its_name(stage):
    stage.screen.open([1], None)
    stage.type_over("dragon_name", " <i>Old  Smoke ")
    stage.press(Qt.Key.Key_Return)
    assert stage.plan.dragons[1].rename == "<i>Old Smoke"
    stage.screen.open([2], None)
    assert stage["dragon_name"].text() == "Dragon 2"


def test_a_bad_name_does_not_cost_the_other_orders(stage):
    stage.screen.open([1], MEADOW)
    stage["dragon_name"].insert("\u202e")
    stage.screen.commit()
    assert "visible text" in stage.refusals[0]
    assert (stage.plan.dragons[1].goal, stage.plan.dragons[1].rename) == (MEADOW, "")


def test_a_new_month_leaves_a_half_typed_name_alone(stage):
    stage.screen.open([1], None)
    stage.type_over("dragon_name", "Old ")
    stage.screen.commit()
    stage.begin_month(view(month=MONTH + 1, dragons=[dragon(1, HOME, name="Old")]))
    assert (stage["dragon_name"].text(), stage["dragon_name"].hasFocus()) == ("Old ", True)


def test_a_dragon_that_dies_leaves_the_screen_open_and_takes_no_orders(stage):
    stage.screen.open([1], MEADOW)
    stage.begin_month(view(month=MONTH + 1, dragons=[dragon(2, HOME)]))
    stage.screen.commit()
    assert not stage["stealth"].isVisible()
    assert (stage.plan, stage.wishes) == (standing_plan(stage.view), [])


def test_charms_and_carried_parts_are_shown(qtbot):
    carrier = dragon(1, HOME, parts=(0, 2), charms=(Charm("veil", "Veil", "stealth", 80, 3),))
    stage = Stage(qtbot, QuestScreen, view(dragons=[carrier]))
    stage.screen.open([1], None)
    assert stage["dragon_charms"].text() == "Veil, 3 months"
    assert stage["dragon_parts"].text() == "Carries 2 parts of the Talisman"


def test_a_dragon_set_to_explore_gives_up_its_goal_on_known_land(qtbot):
    stage = Stage(qtbot, QuestScreen, view(dragons=[dragon(1, MEADOW, FREE_CITY, "conquer")]))
    stage.screen.open([1], None)
    stage.click("mission_explore")
    stage.click("quest_done")
    assert (stage.plan.dragons[1].mission, stage.plan.dragons[1].goal) == ("explore", MEADOW)
