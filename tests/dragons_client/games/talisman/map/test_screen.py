import pytest
from PySide6.QtCore import QSize, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from dragons_client.games.talisman.map.screen import MapScreen
from dragons_client.theme.widgets import Parchment
from shared.games.talisman.view import Player, Sign
from tests.dragons_client.games.talisman.map import scene
from tests.dragons_client.games.talisman.map.pixels import pixel_of_area, pixel_of_dragon
from tests.dragons_client.games.talisman.map.scene import FREE_CITY, HOME, LAKE, MEADOW, RIVAL_CITY
from tests.dragons_client.games.talisman.map.showing import Showing

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
PLAIN, CTRL = Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.ControlModifier
Key = Qt.Key


@pytest.fixture
def window(qtbot):
    return Showing(qtbot, MapScreen, scene.view())


def click_dragon(window, dragon, modifier=PLAIN):
    QTest.mouseClick(window["map"], LEFT, modifier, pixel_of_dragon(window.shown, dragon))


def click_area(window, area, button=LEFT):
    QTest.mouseClick(window["map"], button, PLAIN, pixel_of_area(window.shown, area))


def click_card(window, dragon, modifier=PLAIN, click=QTest.mouseClick):
    bar = window["dragon_bar"]
    click(bar.viewport(), LEFT, modifier, bar.visualItemRect(bar.item_of(dragon)).center())


def press(window, *keys):
    for key in keys:
        QTest.keyClick(window["map"], key)


def orders(window, dragon):
    return window.plan.dragons[dragon].mission, window.plan.dragons[dragon].goal


@pytest.mark.parametrize("area", [MEADOW, FREE_CITY, HOME, LAKE])
def test_a_click_with_no_dragon_chosen_opens_the_area(window, area):
    click_area(window, area)
    assert window.asked == [("area", area)]


@pytest.mark.parametrize("choose", [click_dragon, click_card])
def test_a_click_on_a_dragon_then_on_the_map_opens_its_quest(window, choose):
    choose(window, 2)
    assert window.asked == []
    click_area(window, FREE_CITY)
    assert window.asked == [("quest", [2], FREE_CITY)]
    assert orders(window, 2) == ("guard", HOME)


def test_the_chosen_dragon_wears_a_blinking_red_square(qtbot, window):
    def is_marked():
        picture, spot = window["map"].grab().toImage(), pixel_of_dragon(window.shown, 3)
        row = [picture.pixelColor(spot.x() + offset, spot.y()) for offset in range(-30, 0)]
        return any(colour.red() > 200 and colour.green() < 60 for colour in row)

    assert not is_marked()
    click_dragon(window, 3)
    for lit in (True, False, True):
        qtbot.waitUntil(lambda lit=lit: is_marked() == lit, timeout=60_000)


def test_a_double_click_on_a_dragon_opens_its_cave(window):
    QTest.mouseDClick(window["map"], LEFT, PLAIN, pixel_of_dragon(window.shown, 3))
    click_card(window, 1)
    click_card(window, 1, click=QTest.mouseDClick)
    assert window.asked == [("quest", [3], None), ("quest", [1], None)]


@pytest.mark.parametrize(
    ("goal", "mission"),
    [(FREE_CITY, "conquer"), (RIVAL_CITY, "conquer"), (MEADOW, "search"), (HOME, "guard")],
)
def test_a_right_click_gives_the_default_order_at_once(window, goal, mission):
    click_dragon(window, 3)
    click_area(window, goal, RIGHT)
    assert orders(window, 3) == (mission, goal)
    assert window.asked == []


@pytest.mark.parametrize("choose", [click_dragon, click_card])
def test_a_right_click_sends_the_whole_group_and_no_other(window, choose):
    choose(window, 1)
    choose(window, 2, CTRL)
    choose(window, 3, CTRL)
    choose(window, 2, CTRL)
    click_area(window, MEADOW, RIGHT)
    assert [orders(window, dragon)[1] for dragon in (1, 2, 3)] == [MEADOW, HOME, MEADOW]


def test_select_all_chooses_every_dragon(window):
    QTest.keyClick(window["map"], Key.Key_A, CTRL)
    click_area(window, FREE_CITY)
    assert window.asked == [("quest", [1, 2, 3], FREE_CITY)]


@pytest.mark.parametrize("button", [LEFT, RIGHT])
def test_water_is_refused_as_a_goal(window, button):
    click_dragon(window, 1)
    click_area(window, LAKE, button)
    assert window.asked == [("refused", "No dragon can rest on water. Choose a goal on land.")]
    assert orders(window, 1) == ("guard", HOME)


def test_a_right_click_with_no_dragon_chosen_says_what_to_do(window):
    click_area(window, MEADOW, RIGHT)
    assert window.asked == [("refused", "Choose a dragon first, then right-click its goal.")]


def test_a_rivals_dragon_cannot_be_chosen(window):
    window.begin_month(scene.view(known_dragons=[scene.rival(50, MEADOW)]))
    click_dragon(window, 50)
    assert window.asked == [("area", MEADOW)]


def test_clicks_on_a_crowd_go_through_its_dragons_in_turn(window):
    window.begin_month(scene.view(dragons=[scene.dragon(id, HOME) for id in (1, 2, 3)]))
    chosen = []
    for _ in range(4):
        click_dragon(window, 1)
        chosen += window.shown.chosen
    assert chosen == [1, 2, 3, 1]


def test_the_keyboard_alone_chooses_sends_and_lets_go(window):
    press(window, Key.Key_N, Key.Key_Right, Key.Key_Down, Key.Key_Space)
    goal = HOME[0] + 1, HOME[1] + 1
    assert orders(window, 1) == ("search", goal)
    press(window, Key.Key_Escape, Key.Key_Return)
    assert window.asked == [("area", goal)]


def test_the_card_orders_the_whole_group(window):
    click_dragon(window, 1)
    click_dragon(window, 3, CTRL)
    QTest.keyClick(window["map_stealth"], Key.Key_End)
    QTest.mouseClick(window["fly_home"], LEFT)
    assert [window.plan.dragons[dragon].stealth for dragon in (1, 2, 3)] == [100, 0, 100]
    assert orders(window, 3) == ("guard", HOME)


def test_the_bottom_bar_lists_each_dragon_with_its_orders(window):
    click_dragon(window, 3)
    click_area(window, FREE_CITY, RIGHT)
    items = [window["dragon_bar"].item_of(dragon) for dragon in (1, 3)]
    listed = [(item.text(), item.data(Qt.ItemDataRole.AccessibleDescriptionRole)) for item in items]
    assert listed == [("Dragon 1", "Guard Highgarth"), ("Dragon 3", "Conquer Thornby")]


def test_a_new_month_keeps_the_camera_and_the_living_among_the_chosen(window):
    click_dragon(window, 1)
    click_dragon(window, 3, CTRL)
    window["map"].look_at(18, 14, 64)
    camera = window["map"].camera
    window.begin_month(scene.view(month=scene.MONTH + 1, dragons=[scene.dragon(3, MEADOW)]))
    assert window["map"].camera == camera
    assert window.shown.chosen == [3]
    assert window["dragon_bar"].count() == 1


def test_the_area_card_shows_a_wizards_name_as_typed(window):
    QTest.mouseMove(window["map"], pixel_of_area(window.shown, RIVAL_CITY))
    assert "Home of <b>Bo</b>" in window["area_card"].facts()


def test_the_screen_fits_the_smallest_window_with_either_card(window):
    for chosen in ([], [1]):
        window.shown.choose(chosen)
        QApplication.processEvents()
        assert QSize(1346, 550).expandedTo(window.shown.minimumSizeHint()) == QSize(1346, 550)


@pytest.mark.parametrize(("count", "shown"), [(2, 2), (3, 3), (8, 8), (15, 6)])
def test_the_bottom_bar_shows_whole_cards_and_scrolls_only_when_two_rows_are_full(
    qtbot, window, count, shown
):
    window.begin_month(scene.view(dragons=[scene.dragon(id + 1, HOME) for id in range(count)]))
    QApplication.processEvents()
    bar = window["dragon_bar"]
    cards = [bar.visualItemRect(bar.item_of(id + 1)) for id in range(count)]
    assert sum(bar.viewport().rect().contains(card) for card in cards) == shown
    assert cards[0].left() == 0
    assert bar.horizontalScrollBar().isVisible() == (shown < count)


def test_the_key_explains_a_seal_only_while_somebody_wears_it(window):
    def explained():
        return [window[name].isVisible() for name in ("key_ally", "key_truce")]

    assert explained() == [False, False]
    own, ally, friend = Player(0, None, None), Player(0, None, None), Player(2, None, None, "holds")
    window.begin_month(scene.view(players=[own, ally, Player(2, None, None)]))
    assert explained() == [True, False]
    window.begin_month(scene.view(players=[own, Player(1, None, None), friend]))
    assert explained() == [False, True]


def test_the_area_card_counts_the_dragons_that_it_has_no_room_to_name(window):
    crowd = [scene.dragon(id, HOME) for id in range(1, 9)]
    window.begin_month(scene.view(dragons=crowd))
    *_, named, rest = window["area_card"].facts()
    assert rest == f"{8 - int(named.removeprefix('Dragon '))} more dragons"
    mist = Sign(spell="mist", name="Mist", effect="mist", area=HOME, radius=1, months=2, seat=0)
    window.begin_month(scene.view(dragons=crowd, signs=[mist, mist]))
    assert window["area_card"].facts()[-1] == "8 dragons"


def test_the_advice_on_sending_a_dragon_goes_when_the_game_is_over(window):
    advice = window["area_card"].findChild(Parchment)
    assert advice.isVisible()
    window.begin_month(scene.view(map_code="K7M2QX-32x24"))
    assert not advice.isVisible()


def test_the_keyboard_reaches_each_rival_in_a_crowd_and_hunts_it(window):
    rivals = [scene.rival(50, MEADOW), scene.rival(51, MEADOW), scene.rival(52, (30, 22), seen=1)]
    window.begin_month(scene.view(known_dragons=rivals))
    press(window, Key.Key_N)
    hunted = []
    for _ in range(4):
        press(window, Key.Key_R, Key.Key_Space)
        hunted.append(window.plan.dragons[1].quarry)
    assert hunted == [50, 51, 52, 50]


def test_the_keyboard_goes_round_the_cities_and_opens_an_area_with_dragons_in_it(window):
    press(window, Key.Key_C, Key.Key_Right, Key.Key_Right, Key.Key_A)
    QTest.keyClick(window["map"], Key.Key_C, Qt.KeyboardModifier.ShiftModifier)
    press(window, Key.Key_Return, Key.Key_R)
    assert window.asked == [
        ("area", (17, 12)),
        ("area", FREE_CITY),
        ("refused", "You have seen no rival dragons."),
    ]
