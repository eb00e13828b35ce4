"""Every screen, for those who cannot use a mouse, see small type, or trust their friends' names."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import Qt as GuiQt
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QComboBox,
    QLabel,
    QLineEdit,
    QTextEdit,
)

from dragons_client.shell.settings.text_size import TEXT_SIZES
from dragons_client.theme.comfort import set_extra_pixels
from dragons_client.theme.widgets import ElidingLabel
from tests.end_to_end.party import MARKUP
from tests.end_to_end.player import CONTROL, Key, Player
from tests.end_to_end.playing.tour import on_show, tour

MOST_STOPS = 150
UNDER_A_TITLE_BAR = (1366, 700)


def described(widget):
    return f"{type(widget).__name__} {widget.objectName()!r} in {type(widget.parent()).__name__}"


def tab_to(player, name):
    target = player.find(name)
    for _ in range(MOST_STOPS):
        if target.hasFocus():
            return
        player.press(Key.Key_Tab)
    pytest.fail(f"Tab never reaches {name}")


def tab_round(player, key=Key.Key_Tab):
    """The stops that Tab goes round and round."""
    stops = []
    while (focus := player.window.focusWidget()) not in stops:
        stops.append(focus)
        player.press(key)
    return stops[stops.index(focus) :]


def test_a_month_is_played_by_keyboard_alone(qtbot, tmp_path):
    with Player(qtbot, tmp_path, "Ann") as ann:
        for name in ("play_solo", "create_game", "start_game"):
            tab_to(ann, name)
            ann.press(Key.Key_Return)
        card = ann.find("how_to_play")
        for key in (Key.Key_Tab, Key.Key_Backtab):
            ann.press(key)
            assert all(card.isAncestorOf(stop) for stop in tab_round(ann, key))
        ann.press(Key.Key_Escape)

        ann.press(Key.Key_F3)
        tab_to(ann, "add_egg_2")
        ann.press(Key.Key_Space)
        egg = ann.table.plan.nests[2].egg
        ann.press(Key.Key_F4)
        tab_to(ann, "study_mend")
        ann.press(Key.Key_Return)
        tab_to(ann, "research_gold")
        ann.press(Key.Key_PageUp)
        gold = ann.table.plan.research.gold
        ann.press(Key.Key_F2)
        ann.press(Key.Key_N)
        (scout,) = ann.table.map.chosen
        for key in (Key.Key_Right, Key.Key_Right, Key.Key_Space):
            ann.press(key)
        ann.press(Key.Key_Return, CONTROL)

        ann.wait_for_month(2)
        view, plan = ann.table.view, ann.table.plan
        assert view.dragon(scout).orders.goal != view.home
        assert plan.nests[2].egg == egg is not None
        assert plan.research.gold == gold > 0
        ann.press(Key.Key_F10)
        tab_to(ann, "leave_game")
        ann.press(Key.Key_Return)
        ann.find("games_page")
        assert ann.clicks == 0


def is_control(widget):
    is_part = isinstance(widget.parent(), QAbstractSpinBox | QComboBox | QLineEdit)
    takes_tab = widget.focusPolicy().value & Qt.FocusPolicy.TabFocus.value and widget.focusProxy() is None
    return not is_part and bool(takes_tab or isinstance(widget, QAbstractButton))


def test_every_control_has_a_name_and_none_traps_tab(qtbot, tmp_path):
    faults, seen = set(), 0
    for player, place in tour(qtbot, tmp_path):
        controls = list(filter(is_control, on_show(player)))
        seen += len(controls)
        for control in controls:
            if not (control.accessibleName() or (isinstance(control, QAbstractButton) and control.text())):
                faults.add(f"no name: {described(control)}")
        player.press(Key.Key_Tab)
        stop, *others = tab_round(player)
        if not others and not isinstance(stop, QAbstractButton):
            faults.add(f"Tab is stuck on {place}: {described(stop)}")
    assert seen > 300
    assert not faults, "\n".join(sorted(faults))


def texts(widget):
    """Each text that Qt could take for markup, and whether it will."""
    yield widget.toolTip(), GuiQt.mightBeRichText(widget.toolTip())
    if isinstance(widget, QLabel):
        yield widget.text(), widget.textFormat() != Qt.TextFormat.PlainText
    if isinstance(widget, QTextEdit):
        yield widget.toHtml(), True
    if isinstance(widget, QAbstractItemView | QComboBox) and (model := widget.model()) is not None:
        for row in range(model.rowCount()):
            for column in range(MOST_STOPS):
                if not model.hasIndex(row, column):
                    break
                tip = model.index(row, column).data(Qt.ItemDataRole.ToolTipRole) or ""
                yield tip, GuiQt.mightBeRichText(tip)


def test_a_name_that_looks_like_markup_shows_as_typed_everywhere(qtbot, tmp_path):
    faults, shown = set(), set()
    for player, place in tour(qtbot, tmp_path, MARKUP):
        for widget in on_show(player):
            for text, is_markup in texts(widget):
                read = QTextDocumentFragment.fromHtml(text).toPlainText() if is_markup else text
                if (is_markup and "<img" in text) or "&lt;" in read:
                    faults.add(f"{described(widget)}: {text}")
                if MARKUP in read:
                    shown.add(place)
        if place == "the log" and player.name == MARKUP:
            view = player.table.view
            assert view.cities[0].name == view.dragons[0].name == player.lobby.name == MARKUP
            assert any(MARKUP in line for line in player.log())
    assert not faults, "\n".join(sorted(faults))
    assert shown >= {"a guest's lobby", "realm", "map", "a rival's council", "the chat", "the list of games"}


def as_painted(player):
    on_show(player)
    player.window.repaint()
    return on_show(player)


def is_cut(label):
    if label.wordWrap():
        return label.heightForWidth(label.width()) > label.height() + label.fontMetrics().descent()
    return not isinstance(label, ElidingLabel) and label.sizeHint().width() > label.width() + 2


@pytest.mark.parametrize("size", ["normal", "largest"])
def test_no_label_is_cut_off_on_a_small_screen(qtbot, qapp, tmp_path, size, request):
    set_extra_pixels(TEXT_SIZES[size].extra_pixels)
    request.addfinalizer(lambda: set_extra_pixels(0))
    cut = {
        f"{place}: {described(widget)}: {widget.text()}"
        for player, place in tour(qtbot, tmp_path, size=UNDER_A_TITLE_BAR)
        for widget in as_painted(player)
        if isinstance(widget, QLabel) and widget.text() and is_cut(widget)
    }
    assert not cut, "\n".join(sorted(cut))
