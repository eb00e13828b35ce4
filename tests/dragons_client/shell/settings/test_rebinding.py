import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from dragons_client.games.keymap import Binding, keys_of
from dragons_client.shell.settings.rebinding import Rebinding
from dragons_client.theme.comfort import chosen_keys, set_chosen_keys
from dragons_client.theme.style import apply_theme

Key = Qt.Key
BINDINGS = (Binding("go", "Go", ("W", "Up")), Binding("use", "Use", ("E",)), Binding("talk", "Talk", ("T",)))


@pytest.fixture
def dialog(qtbot):
    apply_theme(QApplication.instance())
    qtbot.addWidget(window := QWidget())
    window.resize(1366, 768)
    window.show()
    dialog = Rebinding(window, BINDINGS)
    dialog.changed.connect(set_chosen_keys)
    dialog.open()
    yield dialog
    set_chosen_keys({})


def click(dialog, name):
    QTest.mouseClick(button := dialog.findChild(QWidget, name), Qt.MouseButton.LeftButton)
    return button


def give(dialog, slot, key):
    QTest.keyClick(button := click(dialog, f"key_{slot}"), key)
    return button.text()


@pytest.mark.parametrize(
    ("key", "name"),
    [(Key.Key_Q, "Q"), (Key.Key_Tab, "Tab"), (Key.Key_Space, "Space"), (Key.Key_Shift, "Shift")],
)
def test_only_the_change_is_stored(dialog, key, name):
    assert give(dialog, "use_0", key) == name
    assert chosen_keys() == {"use": (name,)}


def test_a_mouse_button_can_be_given(dialog):
    click(dialog, "key_use_1")
    assert click(dialog, "key_use_1").text() == "Left click"
    assert chosen_keys() == {"use": ("E", "Mouse1")}


def test_a_key_in_use_is_taken_or_swapped_and_the_dialog_says_so(dialog):
    give(dialog, "use_0", Key.Key_W)
    assert chosen_keys() == {"go": ("Up",), "use": ("W",)}
    give(dialog, "use_0", Key.Key_T)
    assert chosen_keys() == {"go": ("Up",), "use": ("T",), "talk": ("W",)}
    assert dialog.note.text() == "T was taken from “Talk”, which is now W."
    give(dialog, "use_1", Key.Key_W)
    assert "now has no key" in dialog.note.text()


def test_the_windows_own_keys_are_refused_and_escape_changes_nothing(dialog):
    give(dialog, "use_0", Key.Key_F10)
    assert "The window needs that key" in dialog.note.text()
    QTest.keyClick(dialog.findChild(QWidget, "key_use_0"), Key.Key_Escape)
    assert dialog.isVisible()
    assert chosen_keys() == {}


def test_a_key_is_cleared_and_the_standard_ones_come_back_for_this_game_only(dialog):
    set_chosen_keys({"other": ("X",)})
    give(dialog, "go_0", Key.Key_Backspace)
    assert chosen_keys()["go"] == ("Up",)
    click(dialog, "standard_keys")
    assert dialog.isVisible()
    assert chosen_keys() == {"other": ("X",)}


def test_an_edited_file_gives_no_key_two_uses(dialog):
    set_chosen_keys({"talk": ("W", "W", "", "A", "B"), "use": ("A",)})
    assert keys_of(BINDINGS) == {"go": ("Up",), "use": ("A",), "talk": ("W", "B")}
