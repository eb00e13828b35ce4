"""Named fields for the shell's dialogs and rows."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QComboBox, QLineEdit, QSpinBox, QWidget

from dragons_client.theme import art
from dragons_client.theme.widgets import Dialog, Label, Role
from dragons_client.theme.widgets.wheel import WheelNeedsFocus
from dragons_client.theme.wording import set_tooltip
from shared.protocol.limits import LONGEST_PASSWORD


class Dropdown(WheelNeedsFocus, QComboBox):
    """As wide as its place, whatever it holds."""

    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)


class NumberField(WheelNeedsFocus, QSpinBox):
    """Where 0 has a name, the numbers between it and ``low`` are passed over."""

    chosen = Signal(int)

    def __init__(self, low: int, high: int, zero: str = "") -> None:
        super().__init__(minimum=0 if zero else low, maximum=high)
        self.setSpecialValueText(zero)
        self._low = low
        self.setKeyboardTracking(False)
        self.setCorrectionMode(QSpinBox.CorrectionMode.CorrectToNearestValue)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.valueChanged.connect(self._settle)

    def show_value(self, value: int) -> None:
        self.blockSignals(True)
        self.setValue(value)
        self.blockSignals(False)

    def stepBy(self, steps: int) -> None:
        if self.value() + steps < self._low and steps < 0:
            self.setValue(self.minimum())
        else:
            super().stepBy(steps)

    def _settle(self, value: int) -> None:
        if 0 < value < self._low:
            self.setValue(self._low)
        else:
            self.chosen.emit(value)


class PasswordField(QLineEdit):
    def __init__(self) -> None:
        super().__init__(echoMode=QLineEdit.EchoMode.Password, maxLength=LONGEST_PASSWORD + 1)
        reveal = self.addAction(art.icon("eye"), QLineEdit.ActionPosition.TrailingPosition)
        reveal.setText(self.tr("Show the password"))
        reveal.triggered.connect(self._toggle_echo)

    def forget(self) -> None:
        self.setText("")
        self.setEchoMode(QLineEdit.EchoMode.Password)

    def _toggle_echo(self) -> None:
        hidden = self.echoMode() == QLineEdit.EchoMode.Password
        self.setEchoMode(QLineEdit.EchoMode.Normal if hidden else QLineEdit.EchoMode.Password)


def name_field(field: QWidget, name: str, label: str, tip: str = "") -> None:
    field.setObjectName(name)
    field.setAccessibleName(label)
    set_tooltip(field, tip or label)


def add_field(dialog: Dialog, field: QWidget, name: str, label: str) -> None:
    name_field(field, name, label)
    dialog.body.addWidget(Label(label, Role.SMALL_CAPS))
    dialog.body.addWidget(field)
