"""A game's options as fields, built from its declaration."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QCoreApplication, Qt, Signal
from PySide6.QtWidgets import QCheckBox, QGridLayout, QHBoxLayout, QLineEdit, QVBoxLayout, QWidget

from dragons_client.shell.widgets.fields import Dropdown, NumberField, name_field
from dragons_client.shell.wording import declared
from dragons_client.theme import fonts
from dragons_client.theme.widgets import Icon, Label, Role
from shared.games.options import Choice, Number, Option, Options, OptionValue, Switch

_FIELD_WIDTH = 134
_CHOICE_TRIM = 48


_Field = NumberField | QCheckBox | QLineEdit | Dropdown


class OptionForm(QWidget):
    """Each field's object name is ``<prefix>_<key>``. An option that is not at its default wears a star."""

    edited = Signal(str, object)

    def __init__(self, options: Sequence[Option], *, prefix: str = "option", starred: bool = True) -> None:
        super().__init__()
        self._options, self._starred = options, starred
        self._mistyped: dict[str, str] = {}
        self._stars = {option.key: self._star_for(option) for option in options}
        self._fields = {option.key: self._field_for(option) for option in options}
        self._rows = {option.key: self._row_for(option) for option in options}
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 2, 0)
        column.setSpacing(6)
        for option in options:
            name_field(
                self._fields[option.key],
                f"{prefix}_{option.key}",
                declared(option.label),
                declared(option.help),
            )
            column.addWidget(self._rows[option.key])

    def show_options(self, values: Options, *, editable: bool) -> None:
        """Only those that matter. Leaves alone the field that the player is in, and text to be mended."""
        changed = {option.key for option in self.changed(values)}
        for option in self._options:
            key, field = option.key, self._fields[option.key]
            shown = option.matters(values)
            if not (editable and shown):
                self._mistyped.pop(key, None)
            self._rows[key].setVisible(shown)
            field.setEnabled(editable)
            self._stars[key].setVisible(self._starred and key in changed)
            if key in values and not field.hasFocus() and key not in self._mistyped:
                _show(field, values[key])

    def changed(self, values: Options) -> list[Option]:
        mattering = [option for option in self._options if option.matters(values)]
        return [option for option in mattering if values.get(option.key, option.default) != option.default]

    def answered(self, keys: Iterable[str], refusal: str | None) -> None:
        """Text that the server refused stays in its field. A number or a switch goes back."""
        for key in keys:
            if refusal is None:
                self._mistyped.pop(key, None)
            elif isinstance(self._fields.get(key), QLineEdit):
                self._mistyped[key] = refusal

    @property
    def mistake(self) -> tuple[QWidget, str] | None:
        """A field whose text is still to be mended, and why."""
        return next(((self._fields[key], why) for key, why in self._mistyped.items()), None)

    def _star_for(self, option: Option) -> Icon:
        star = Icon("star", 14)
        name_field(star, f"changed_{option.key}", self.tr("The host has changed this from the usual"))
        return star

    def _row_for(self, option: Option) -> QWidget:
        row, field = QWidget(), self._fields[option.key]
        title = QHBoxLayout()
        title.setSpacing(5)
        title.addWidget(self._stars[option.key])
        title.addWidget(Label(declared(option.label), Role.STRONG, wrap=True), 1)
        help_ = Label(declared(option.help), Role.DIM, size=fonts.SMALL, wrap=True)
        # Neighbours that share their help give it once.
        place = self._options.index(option)
        repeated = place > 0 and self._options[place - 1].help == option.help
        if repeated:
            help_.hide()
        grid = QGridLayout(row)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(0)
        grid.setColumnStretch(0, 1)
        grid.addLayout(title, 0, 0)
        if isinstance(option, Choice):
            # Its words need more room than a number, so the help goes beneath both.
            labels = [text for each in self._options if isinstance(each, Choice) for _, text in each.choices]
            longest = max(field.fontMetrics().horizontalAdvance(declared(text)) for text in labels)
            field.setFixedWidth(max(_FIELD_WIDTH, longest + _CHOICE_TRIM))
            grid.addWidget(field, 0, 1)
            grid.addWidget(help_, 1, 0, 1, 2)
            return row
        if not isinstance(option, Switch):
            field.setFixedWidth(_FIELD_WIDTH)
        grid.setColumnMinimumWidth(1, _FIELD_WIDTH)
        grid.addWidget(help_, 1, 0)
        alignment = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
        grid.addWidget(field, 0, 1, 1 if repeated else 2, 1, alignment)
        return row

    def _field_for(self, option: Option) -> _Field:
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
        if isinstance(option, Choice):
            choice = Dropdown()
            choice.setFont(fonts.font(fonts.LABEL))
            for value, label in option.choices:
                choice.addItem(declared(label), value)
            choice.activated.connect(lambda: report(choice.currentData()))
            return choice
        text = QLineEdit(maxLength=option.longest)
        text.setFont(fonts.font(fonts.LABEL))
        text.editingFinished.connect(lambda: report(text.text()))
        return text


def value_text(option: Option, value: OptionValue) -> str:
    if isinstance(option, Choice):
        return declared(dict(option.choices).get(str(value), str(value)))
    if isinstance(option, Switch):
        return (
            QCoreApplication.translate("Shell", "yes") if value else QCoreApplication.translate("Shell", "no")
        )
    return declared(option.zero) if isinstance(option, Number) and option.zero and not value else str(value)


def _show(field: _Field, value: OptionValue) -> None:
    if isinstance(field, QLineEdit):
        field.setText(str(value))
    elif isinstance(field, QCheckBox):
        field.setChecked(bool(value))
    elif isinstance(field, Dropdown):
        field.setCurrentIndex(field.findData(value))
    elif isinstance(value, int):
        field.show_value(value)
