import msgspec
import pytest
from PySide6.QtCore import QRect, Qt

from dragons_client.games.talisman.eggs.chamber import EggChamber
from dragons_server.games.talisman.game import GAME
from shared.games.talisman.forecast import ledgers
from shared.games.talisman.pieces import Egg
from shared.games.talisman.plan import Nest
from tests.dragons_client.games.talisman.map import scene
from tests.dragons_client.games.talisman.map.showing import Showing
from tests.dragons_server.games.talisman.builder import RULES
from tests.dragons_server.games.talisman.played import played

LEFT = Qt.MouseButton.LeftButton
COLD = [Egg(id=11, breed="keen"), Egg(id=12, breed="swift"), Egg(id=13, breed="swift")]


def warming(nest, heat=0, warmth=1000):
    return Egg(id=20 + nest, breed="strong", nest=nest, heat=heat, warmth=warmth, merit=warmth * 130)


@pytest.fixture
def chamber(qtbot):
    return lambda eggs, **more: Showing(qtbot, EggChamber, scene.view(eggs=eggs, **more))


def figures(window, nest):
    return [window[f"{name}_{nest}"].value.text() for name in ("months", "cost", "quality")]


def test_a_click_in_the_rack_puts_that_breed_in_the_first_empty_nest(qtbot, chamber):
    window = chamber([warming(0), *COLD])
    qtbot.mouseClick(window["rack_keen"], LEFT)
    assert window.plan.nests == (Nest(20, 0), Nest(11, RULES.start.heat), None, None)
    assert not window["rack_keen"].isEnabled()
    assert window["rack_swift"].accessibleName() == "Swift: 2 eggs"


def test_add_an_egg_fills_its_own_nest_with_the_most_plentiful_breed(qtbot, chamber):
    window = chamber(COLD)
    qtbot.mouseClick(window["add_egg_2"], LEFT)
    assert window.plan.nests == (None, None, Nest(12, RULES.start.heat), None)


def test_a_click_on_a_hearth_fills_it_only_if_it_is_empty(qtbot, chamber):
    window = chamber([warming(0), *COLD])
    for nest in (0, 3):
        qtbot.mouseClick(window["vault"], LEFT, pos=window["vault"].hearth_rect(nest).center().toPoint())
    assert window.plan.nests == (Nest(20, 0), None, None, Nest(12, RULES.start.heat))


def test_a_fifth_egg_is_refused_with_the_reason(qtbot, chamber):
    window = chamber([*map(warming, range(4)), *COLD])
    before = window.plan
    qtbot.mouseClick(window["rack_keen"], LEFT)
    assert window.plan == before
    assert window.asked == [("refused", "Every nest is taken. Wait for an egg to hatch.")]


def test_no_egg_can_be_added_from_an_empty_rack(chamber):
    window = chamber([warming(0)])
    assert not window["add_egg_1"].isEnabled()
    assert window["rack_note"].text() == "No egg is left"


def test_only_an_egg_not_yet_warmed_can_be_put_back(qtbot, chamber):
    window = chamber([warming(0), *COLD])
    qtbot.mouseClick(window["rack_keen"], LEFT)
    assert not window["put_back_0"].isVisible()
    assert window["put_back_1"].isVisible()
    qtbot.mouseClick(window["put_back_1"], LEFT)
    assert window.plan.nests == (Nest(20, 0), None, None, None)
    assert window["rack_keen"].isEnabled()


def test_hotter_is_faster_dearer_and_weaker_and_counts_at_once(qtbot, chamber):
    window = chamber(COLD)
    qtbot.mouseClick(window["add_egg_0"], LEFT)
    slider = window["heat_0"]
    for heat, shown in ((0, ["~10", "5", "130%"]), (100, ["~3", "60", "70%"])):
        qtbot.mouseClick(slider, LEFT, pos=slider.knob_centre(heat).toPoint())
        assert window.plan.nests[0].heat == heat
        assert figures(window, 0) == shown
        assert window["forecast_heat"].value.text() == "−" + shown[1]


def test_the_keyboard_alone_fills_heats_and_empties_a_nest(qtbot, chamber):
    window = chamber(COLD)
    window["add_egg_1"].setFocus()
    qtbot.keyClick(window.focusWidget(), Qt.Key.Key_Return)
    qtbot.keyClick(window.focusWidget(), Qt.Key.Key_Right)
    assert window.plan.nests[1] == Nest(12, RULES.start.heat + 5)
    qtbot.keyClick(window.focusWidget(), Qt.Key.Key_Backtab)
    qtbot.keyClick(window.focusWidget(), Qt.Key.Key_Space)
    assert window.plan.nests[1] is None
    assert window["add_egg_1"].hasFocus()


def test_a_new_month_leaves_a_held_slider_in_the_players_hand(qtbot, chamber):
    window = chamber([warming(0)])
    slider = window["heat_0"]
    qtbot.mousePress(slider, LEFT, pos=slider.knob_centre(50).toPoint())
    window.begin_month(scene.view(eggs=[warming(0, warmth=3000)], month=scene.MONTH + 1))
    assert slider.isSliderDown()
    qtbot.mouseMove(slider, slider.knob_centre(100).toPoint())
    qtbot.mouseRelease(slider, LEFT)
    assert window.plan.nests[0].heat == 100


def test_a_slider_let_go_after_the_month_turned_shows_the_heat_that_counts(qtbot, chamber):
    window = chamber([warming(0)])
    slider = window["heat_0"]
    knob = slider.knob_centre(100).toPoint()
    qtbot.mousePress(slider, LEFT, pos=knob)
    window.begin_month(scene.view(eggs=[warming(0, warmth=3000)], month=scene.MONTH + 1))
    qtbot.mouseRelease(slider, LEFT, pos=knob)
    assert window.plan.nests[0].heat == slider.value() == 100


def test_the_warning_names_the_dry_month_and_its_button_saves_the_eggs(qtbot, chamber):
    window = chamber([warming(nest, heat=100) for nest in range(3)], gold=100)
    assert window["egg_warning"].headline.text() == "The treasury runs dry in May, and 3 eggs would be lost."
    assert window["forecast_balance"].caption.text() == "Runs dry in May"
    assert window["treasury"].accessibleName().endswith("May Empty")
    qtbot.mouseClick(window["egg_warning_action"], LEFT)
    assert 0 < window.plan.nests[0].heat < 100
    assert not any(month.unpaid for month in ledgers(window.shown.view, window.plan, 4))
    assert not window["egg_warning"].isVisible()


def test_no_cure_is_offered_when_less_heat_cannot_help(chamber):
    gluttons = [scene.dragon(id, scene.HOME) for id in range(9)]
    window = chamber([warming(0, heat=50)], gold=0, dragons=gluttons)
    assert window["egg_warning"].isVisible()
    assert not window["egg_warning_action"].isVisible()
    assert window["forecast_heat"].value.text() == "−18", "the bill is shown though it cannot be paid"


def test_an_egg_that_hatches_before_the_gold_is_gone_is_not_warned_of(chamber):
    gluttons = [scene.dragon(id, scene.HOME) for id in range(9)]
    window = chamber([warming(0, warmth=9999)], gold=150, dragons=gluttons)
    assert window["forecast_balance"].caption.text() == "Runs dry in May"
    assert not window["egg_warning"].isVisible()


def test_a_hearth_glows_brighter_with_its_heat(chamber):
    vault = chamber([warming(1, heat=0), warming(2, heat=100)])["vault"]

    def redness(nest):
        picture = vault.grab(vault.hearth_rect(nest).toRect()).toImage()
        return picture.scaled(1, 1, mode=Qt.TransformationMode.SmoothTransformation).pixelColor(0, 0).red()

    assert redness(0) < redness(1) < redness(2)


@pytest.mark.parametrize("size", [(1366, 676), (1920, 990), (3400, 900)])
def test_every_card_lies_whole_within_the_vault(qtbot, chamber, size):
    window = chamber([*map(warming, range(4))])
    window.resize(*size)
    qtbot.waitUntil(lambda: window.shown.width() > size[0] - 40)
    taken = QRect()
    for nest in range(4):
        card = window[f"nest_{nest}"]
        assert window["vault"].rect().contains(card.geometry())
        assert card.width() >= card.minimumSizeHint().width()
        assert not card.geometry().intersects(taken)
        taken |= card.geometry()


def test_the_chambers_plan_is_accepted_and_hatches_as_promised(qtbot):
    world = played(0)
    window = Showing(qtbot, EggChamber, GAME.view(world, 0))
    nest = window.plan.nests.index(None)
    qtbot.mouseClick(window[f"add_egg_{nest}"], LEFT)
    qtbot.keyClick(window[f"heat_{nest}"], Qt.Key.Key_End)
    assert figures(window, nest) == ["~3", "60", "70%"]
    view = window.shown.view
    plan, dropped = GAME.check_plan(view, GAME.standing_plan(view), msgspec.to_builtins(window.plan))
    assert dropped == []
    for month in range(3):
        assert all(dragon.quality != 70 for dragon in GAME.view(world, 0).dragons)
        standing = [GAME.standing_plan(GAME.view(world, seat)) for seat in range(len(view.players))]
        GAME.advance(world, standing if month else [plan, *standing[1:]])
    assert any(dragon.quality == 70 for dragon in GAME.view(world, 0).dragons)
