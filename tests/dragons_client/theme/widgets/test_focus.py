from PySide6.QtWidgets import QWidget

from dragons_client.theme.widgets import Button
from dragons_client.theme.widgets.focus import tab_within


def test_tab_reaches_a_late_part_in_its_place(qtbot):
    window = QWidget()
    qtbot.addWidget(window)
    first, table, last = Button("", window), QWidget(window), Button("", window)
    late = Button("", table)
    first.setFocus()
    reached = []
    for forward in (True, True, True, False):
        tab_within(window, forward)
        reached.append(window.focusWidget())
    assert reached == [late, last, first, last]
