"""A game's options as fields, built from its declaration."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QCheckBox, QGridLayout, QHBoxLayout, QLineEdit, QSpinBox, QWidget

from dragons_client.shell.fields import name_field
from dragons_client.shell.wording import declared
from dragons_client.theme import fonts
from dragons_client.theme.widgets import Icon, Label, Role
from dragons_client.theme.wording import set_tooltip
from shared.games.options import Number, Option, Options, OptionValue, Switch

_FIELD_WIDTH = 134


class NumberField(QSpinBox):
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

    def wheelEvent(self, event: QWheelEvent) -> None:
        # Scrolling the form must not change what passes under the mouse.
        if self.hasFocus():
            super().wheelEvent(event)
        else:
            event.ignore()

    def _settle(self, value: int) -> None:
        if 0 < value < self._low:
            self.setValue(self._low)
        else:
            self.chosen.emit(value)


class OptionForm(QWidget):
    """Each field's object name is ``option_<key>``. An option that is not at its default wears a star."""

    edited = Signal(str, object)

    def __init__(self, options: Sequence[Option]) -> None:
        super().__init__()
        self._options = options
        self._mistyped: dict[str, str] = {}
        self._stars = {option.key: self._star_for(option) for option in options}
        self._fields = {option.key: self._field_for(option) for option in options}
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 6, 0)
        grid.setVerticalSpacing(0)
        grid.setColumnStretch(0, 1)
        for index, option in enumerate(options):
            field, row = self._fields[option.key], index * 3
            field.setObjectName(f"option_{option.key}")
            field.setAccessibleName(declared(option.label))
            set_tooltip(field, declared(option.help))
            if not isinstance(field, QCheckBox):
                field.setFixedWidth(_FIELD_WIDTH)
            title = QHBoxLayout()
            title.setSpacing(5)
            title.addWidget(self._stars[option.key])
            title.addWidget(Label(declared(option.label), Role.STRONG, wrap=True), 1)
            grid.addLayout(title, row, 0)
            grid.addWidget(Label(declared(option.help), Role.DIM, size=fonts.SMALL, wrap=True), row + 1, 0)
            grid.addWidget(field, row, 1, 2, 1, Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
            grid.setRowMinimumHeight(row + 2, 6)
            grid.setRowStretch(row + 2, 1)

    def show_options(self, values: Options, *, editable: bool) -> None:
        """Leaves alone the field that the player is in, and text that is to be mended."""
        if not editable:
            self._mistyped.clear()
        changed = {option.key for option in self.changed(values)}
        for key, field in self._fields.items():
            field.setEnabled(editable)
            self._stars[key].setVisible(key in changed)
            if key in values and not field.hasFocus() and key not in self._mistyped:
                _show(field, values[key])

    def changed(self, values: Options) -> list[Option]:
        return [
            option for option in self._options if values.get(option.key, option.default) != option.default
        ]

    def answered(self, keys: Iterable[str], refusal: str | None) -> None:
        """Text that the server refused stays in its field. A number or a switch goes back."""
        for key in keys:
            if refusal is None:
                self._mistyped.pop(key, None)
            elif isinstance(self._fields[key], QLineEdit):
                self._mistyped[key] = refusal

    @property
    def mistake(self) -> tuple[QWidget, str] | None:
        """A field whose text is still to be mended, and why."""
        return next(((self._fields[key], why) for key, why in self._mistyped.items()), None)

    def _star_for(self, option: Option) -> Icon:
        star = Icon("star", 14)
        name_field(star, f"changed_{option.key}", self.tr("The host has changed this from the usual"))
        return star

    def _field_for(self, option: Option) -> NumberField | QCheckBox | QLineEdit:
        def report(value: OptionValue) -> None:
            self.edited.emit(option.key, value)

        if isinstance(option, Number):
            number = NumberField(option.low, option.high, declared(option.zero))
            number.chosen.connect(report)
            return number
        if isinstance(option, Switch):
            switch = QCheckBox()
            switch.clicked.connect(lambda: report(switch.isChecked()))
            return switch
        text = QLineEdit(maxLength=option.longest)
        text.setFont(fonts.font(fonts.LABEL))
        text.editingFinished.connect(lambda: report(text.text()))
        return text


def _show(field: NumberField | QCheckBox | QLineEdit, value: OptionValue) -> None:
    if isinstance(field, QLineEdit):
        field.setText(str(value))
    elif isinstance(field, QCheckBox):
        field.setChecked(bool(value))
    elif isinstance(value, int):
        field.show_value(value)
