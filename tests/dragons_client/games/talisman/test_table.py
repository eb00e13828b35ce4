import msgspec
import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication

from dragons_client.games.talisman.log.news import worded
from dragons_client.games.talisman.log.reader import Reader
from dragons_client.games.talisman.log.repeats import folded
from dragons_client.games.talisman.screen import Screen
from dragons_server.games.talisman.game import GAME
from shared.games.talisman import events
from shared.games.talisman.edits import sent_to, with_dragon, with_research
from shared.games.talisman.pieces import Egg
from shared.games.talisman.plan import Cast, Research
from tests.dragons_client.games.talisman.map import scene
from tests.dragons_client.games.talisman.map.pixels import pixel_of_area
from tests.dragons_client.games.talisman.sitting import SEATS, Sitting, raw, turn
from tests.dragons_server.games.talisman.played import match


@pytest.fixture
def sitting(qtbot):
    return Sitting(qtbot, scene.view())


def test_the_game_opens_on_the_map(sitting):
    assert sitting.tabs == ["map"]
    assert sitting.table.map.isVisible()
    assert not sitting.table.how_to_play.isVisible()


def test_the_other_screens_are_built_after_the_map_and_leave_it_as_it_is(qtbot, sitting):
    table = sitting.table
    assert table.findChildren(Screen) == [table.map]
    place, focus = table.map.geometry(), QApplication.focusWidget()
    qtbot.waitUntil(lambda: table.stagehand.is_done, timeout=60_000)
    assert {table.realm, table.quest, table.dragons} < set(table.findChildren(Screen))
    assert [screen for screen in table.findChildren(Screen) if screen.isVisible()] == [table.map]
    assert (table.map.geometry(), QApplication.focusWidget(), sitting.tabs) == (place, focus, ["map"])


def test_every_tab_opens_its_screen_and_fits_the_smallest_window(sitting):
    assert [tab.key for tab in sitting.table.tabs()] == [
        "realm",
        "map",
        "eggs",
        "research",
        "spells",
        "council",
    ]
    for tab in sitting.table.tabs():
        sitting.table.open_tab(tab.key)
        assert getattr(sitting.table, tab.key).isVisible()
        assert sitting.tabs[-1] == tab.key
        least = sitting.window.minimumSizeHint()
        assert least.width() <= 1366
        assert least.height() <= 768


def test_how_to_play_opens_in_the_first_month_and_again_from_the_realm(qtbot):
    sitting = Sitting(qtbot, scene.view(month=1))
    sitting.click("how_to_play_close")
    sitting.show(scene.view(month=1))
    assert not sitting.table.how_to_play.isVisible()
    sitting.table.open_tab("realm")
    sitting.click("realm_how_to_play")
    assert sitting.table.how_to_play.isVisible()
    qtbot.mouseClick(sitting.table.how_to_play, Qt.MouseButton.LeftButton, pos=QPoint(2, 2))
    assert not sitting.table.how_to_play.isVisible()


def test_a_bad_order_is_named_and_the_rest_of_the_edit_stands(sitting):
    table = sitting.table
    plan = table.plan
    for dragon, goal in ((1, scene.LAKE), (2, scene.MEADOW)):
        plan = with_dragon(plan, dragon, sent_to(table.view, plan.dragons[dragon], goal))
    table.map.plan_edited.emit(plan)
    [sent] = sitting.plans
    assert (sent.dragons[1].goal, sent.dragons[2].goal) == (scene.HOME, scene.MEADOW)
    assert sitting.log[0].text.startswith("Dragon 1: No dragon can rest on water.")
    assert table.map.plan == sent


def test_a_refusal_repeated_at_once_is_told_once(sitting):
    for _ in range(3):
        sitting.table.map.refused.emit("No.")
    assert [line.text for line in sitting.log] == ["No."]


@pytest.mark.parametrize(
    "way", [lambda table: table.commit(), lambda table: table.open_tab("eggs")], ids=["zero", "leaving"]
)
def test_held_orders_count_on_leaving_and_at_zero(sitting, way):
    sitting.table.map.quest_wanted.emit([1], scene.FREE_CITY)
    assert sitting.table.quest.isVisible()
    assert not sitting.plans
    way(sitting.table)
    assert [plan.dragons[1].mission for plan in sitting.plans] == ["conquer"]


def test_escape_discards_held_orders(sitting, qtbot):
    sitting.table.map.quest_wanted.emit([1], scene.FREE_CITY)
    qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_Escape)
    assert sitting.table.map.isVisible()
    assert not sitting.plans


def test_orders_held_past_their_month_are_refused_visibly(sitting):
    sitting.table.map.quest_wanted.emit([1], scene.FREE_CITY)
    sitting.show(scene.view(month=5))
    sitting.table.commit()
    assert not sitting.plans
    assert "too late" in sitting.log[0].text
    assert sitting.table.quest.isVisible()


def test_a_new_month_keeps_the_screen_the_focus_and_the_place_on_the_map(sitting):
    table = sitting.table
    table.map.centre_on(scene.RIVAL_CITY)
    place = pixel_of_area(table.map, scene.HOME)
    table.open_tab("realm")
    table.realm.cities.setFocus()
    sitting.show(scene.view(month=5, gold=777), [events.CityFounded("Newby", scene.MEADOW)])
    assert QApplication.focusWidget() is table.realm.cities
    assert table.realm.estate.gold.text() == "777"
    assert sitting.tabs == ["map", "realm"]
    assert pixel_of_area(table.map, scene.HOME) == place


def test_a_cast_and_its_withdrawal_are_confirmed_at_once(qtbot):
    sitting = Sitting(qtbot, scene.view(mana=100))
    table = sitting.table
    table.open_tab("spells")
    for _ in range(2):
        table.spells.plan_edited.emit(replace(table.plan, casts=(Cast("mend", 2),)))
        assert sitting.log[0].text.startswith("You cast Mend on Dragon 2.")
        sitting.click("withdraw")
        assert sitting.log[0].text.startswith("You withdrew Mend")
    assert len(sitting.log) == 4


def test_a_click_in_the_log_goes_to_the_place(sitting):
    sitting.table.open_tab("eggs")
    sitting.show(scene.view(month=5), [events.CityFounded("Newby", scene.MEADOW)])
    sitting.log[0].follow()
    land = sitting.table.map.land
    assert land.isVisible()
    assert (land.camera.middle(scene.MEADOW).toPoint() - land.rect().center()).manhattanLength() < 5


def test_badges_come_and_go_with_their_cause(qtbot):
    sitting = Sitting(qtbot, scene.view(eggs=[Egg(id=50, breed="swift")]))
    table = sitting.table
    assert sitting.badges == {"eggs": True}
    table.map.plan_edited.emit(with_research(table.plan, Research(gold=10)))
    assert sitting.badges == {"eggs": True, "research": True}
    sitting.show(scene.view(month=5))
    assert sitting.badges == {"eggs": False, "research": False}


def test_the_log_warns_before_the_treasury_runs_dry(qtbot):
    sitting = Sitting(qtbot, scene.view(gold=150, research=Research(gold=200)))
    assert sitting.log[0].text.startswith("The treasury will run dry in 2 months.")


def test_a_month_that_cannot_be_read_changes_nothing(sitting):
    with pytest.raises(msgspec.DecodeError):
        sitting.table.show_turn(replace(turn(scene.view(month=5)), plan=raw([])))
    assert sitting.table.view.month == scene.MONTH


def test_choosing_a_dragon_from_the_realm_shows_it_on_the_map(sitting, qtbot):
    sitting.table.open_tab("realm")
    bar = sitting.table.map.bar
    qtbot.mouseClick(
        bar.viewport(), Qt.MouseButton.LeftButton, pos=bar.visualItemRect(bar.item_of(1)).center()
    )
    assert sitting.table.map.isVisible()
    assert sitting.table.map.chosen == [1]


def lines_of_news(world):
    """Repeats share a line, as do a siphon and its loot, and a report may take several."""
    reader = Reader(GAME.view(world, 0), scene.WIZARDS)
    told = [event for event in GAME.events(world, 0) if not isinstance(event, events.ManaStolen)]
    if any(isinstance(event, events.PartWoke | events.PartChangedHands) for event in told):
        told = [event for event in told if not (isinstance(event, events.Clue) and event.sign == "quiet")]
    shared, singles = folded(told)
    return len(shared) + sum(len(worded([event], reader)) for event in singles)


def test_a_real_game_can_be_followed_from_its_first_month_to_its_ending(qtbot):
    game = match(seats=3, month_limit=24)
    world = game.world
    sitting = Sitting(qtbot, GAME.view(world, 0), GAME.events(world, 0), SEATS[:3])
    happened = lines_of_news(world)
    while not world.outcome:
        game.resolve(game.plans())
        sitting.show(GAME.view(world, 0), GAME.events(world, 0))
        happened += lines_of_news(world)
    forecasts = [line for line in sitting.log if "Spend less" in line.text]
    assert len(sitting.log) - len(forecasts) == happened > 24
    battles = [line for line in sitting.log if line.icon == "sword"]
    assert battles
    for line in battles:
        line.follow()
        assert not sitting.table.report.grab().isNull()
    sitting.table.show_outcome(world.outcome)
    assert sitting.table.ending.code.text() == GAME.view(world, 0).map_code != ""
    assert not sitting.table.report.isVisible()


def test_focus_given_to_the_table_goes_to_the_open_card_and_then_to_the_screen(qtbot):
    table = Sitting(qtbot, scene.view(month=1)).table
    table.setFocus()
    qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return)
    assert not table.how_to_play.isVisible()
    assert QApplication.focusWidget() is table.map.land
