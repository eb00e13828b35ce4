import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from dragons_client.theme.widgets import Button, Dialog


@pytest.fixture
def window(qtbot):
    window = QWidget()
    qtbot.addWidget(window)
    window.resize(800, 600)
    window.beneath, window.answers = Button("Beneath", window), []
    with qtbot.waitActive(window):
        window.show()
        window.activateWindow()
    window.beneath.setFocus()
    dialog = Dialog(window, "Leave?")
    dialog.add_button("Stay", lambda: window.answers.append("stay"), name="stay")
    dialog.add_button("Leave", lambda: window.answers.append("leave"), name="leave", primary=True)
    dialog.dismissed.connect(lambda: window.answers.append("dismissed"))
    dialog.open()
    return window


@pytest.mark.parametrize(("key", "answer"), [(Qt.Key.Key_Return, "leave"), (Qt.Key.Key_Escape, "dismissed")])
def test_enter_agrees_and_escape_dismisses_and_the_focus_goes_back(qtbot, window, key, answer):
    qtbot.keyClick(window.focusWidget(), key)
    assert window.answers == [answer]
    assert window.beneath.hasFocus()


def test_tab_never_leaves_an_open_dialog(qtbot, window):
    stops = []
    for _ in range(3):
        qtbot.keyClick(window.focusWidget(), Qt.Key.Key_Tab)
        stops.append(window.focusWidget().objectName())
    assert stops == ["stay", "leave", "stay"]


def test_a_dialog_widens_rather_than_cut_its_buttons_words(window):
    dialog = Dialog(window, "Menu", width=200)
    buttons = [dialog.add_button("Lämna spelet för i kväll", name=name) for name in "ab"]
    dialog.open()
    assert all(button.width() >= button.sizeHint().width() for button in buttons)
