from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QVBoxLayout, QWidget

from dragons_client.shell.widgets.fields import Dropdown, NumberField
from dragons_client.theme.widgets import Slider


def roll_down(control):
    spot, buttons = QPointF(5, 5), (Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier)
    wheel = QWheelEvent(spot, spot, QPoint(), QPoint(0, -120), *buttons, Qt.ScrollPhase.NoScrollPhase, False)
    QApplication.sendEvent(control, wheel)


def test_the_wheel_changes_a_control_only_once_it_has_the_focus(qtbot):
    window, elsewhere = QWidget(), QLineEdit()
    qtbot.addWidget(window)
    slider, number, choice = Slider(), NumberField(0, 9), Dropdown()
    slider.setValue(5)
    number.setValue(5)
    choice.addItems(["first", "second"])
    column = QVBoxLayout(window)
    column.setSizeConstraint(QVBoxLayout.SizeConstraint.SetNoConstraint)
    for widget in (elsewhere, slider, number, choice):
        column.addWidget(widget)
    window.show()
    window.activateWindow()
    qtbot.waitUntil(elsewhere.hasFocus)
    for control, value in ((slider, slider.value), (number, number.value), (choice, choice.currentIndex)):
        before = value()
        roll_down(control)
        assert value() == before
        control.setFocus()
        roll_down(control)
        assert value() != before
