"""A slider under its name and value, with its consequence in words below."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from dragons_client.theme import palette
from dragons_client.theme.widgets import Icon, Label, Role, Slider
from dragons_client.theme.wording import set_tooltip


class Dial(QWidget):
    """The slider is called ``name``, and the words ``<name>_consequence``. The knob moves by ``step``."""

    turned = Signal(int)

    def __init__(self, icon: str, title: str, name: str, step: int = 5) -> None:
        super().__init__()
        self.slider = Slider(name=name, label=title)
        self.slider.setSingleStep(step)
        self.slider.setPageStep(step * 5)
        self.slider.valueChanged.connect(self._turn)
        self.slider.sliderReleased.connect(self._settle)
        self._value = 0
        self._reading = Label("", Role.STRONG, colour=palette.GOLD_LIGHT)
        self._consequence = Label("", Role.DIM, wrap=True, size=14)
        self._consequence.setObjectName(f"{name}_consequence")
        self._consequence.setAlignment(Qt.AlignmentFlag.AlignTop)
        # Words that grew by a line would move the next slider from under the mouse.
        self._consequence.setFixedHeight(2 * self._consequence.fontMetrics().height())
        heading = QHBoxLayout()
        heading.setSpacing(6)
        heading.addWidget(Icon(icon, 20))
        heading.addWidget(Label(title, Role.STRONG), 1)
        heading.addWidget(self._reading)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addLayout(heading)
        column.addWidget(self.slider)
        column.addWidget(self._consequence)

    def show_value(self, value: int, reading: str, most: int = 100) -> None:
        if not self.slider.isSliderDown():
            self.slider.blockSignals(True)
            self.slider.setMaximum(most)
            self.slider.blockSignals(False)
        self._value = value
        self.slider.show_value(value)
        self._reading.setText(reading)

    def explain(self, consequence: str, harmful: bool = False) -> None:
        self._consequence.setText(consequence)
        self._consequence.set_colour(palette.WARNING if harmful else None)
        self.slider.setAccessibleDescription(consequence)
        set_tooltip(self.slider, consequence)

    def _settle(self) -> None:
        """The knob may have been let go between two steps."""
        self.slider.show_value(self._value)

    def _turn(self, value: int) -> None:
        if self.slider.isSliderDown():
            step = self.slider.singleStep()
            value = min(self.slider.maximum(), round(value / step) * step)
        self.turned.emit(value)
