"""A game's presets as a row of buttons, of which the one that the options match is lit."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QWidget

from dragons_client.shell.wording import declared
from dragons_client.theme import fonts, palette
from dragons_client.theme.widgets import Button
from dragons_client.theme.wording import set_tooltip
from shared.games.declaration import Declaration
from shared.games.options import Options


class Presets(QWidget):
    chosen = Signal(object)
    """The options to set."""

    def __init__(self, declaration: Declaration) -> None:
        super().__init__()
        self._buttons: list[tuple[Button, Options]] = []
        self._shown: Options = {}
        # A preset also takes back what another one has set.
        keys = {key for preset in declaration.presets for key in preset.options}
        defaults = {option.key: option.default for option in declaration.options if option.key in keys}
        lit = f"color: {palette.IVORY.name()}; border-color: {palette.GOLD.name()};"
        self.setStyleSheet(f"QPushButton:checked:disabled {{ {lit} background: {palette.BANNER.name()}; }}")
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(5)
        for preset in declaration.presets:
            button = Button(declared(preset.label), name=f"preset_{preset.key}", size=fonts.LABEL)
            button.setCheckable(True)
            set_tooltip(button, declared(preset.help))
            options = defaults | dict(preset.options)
            button.clicked.connect(lambda _=False, options=options: self._choose(options))
            self._buttons.append((button, options))
            row.addWidget(button)

    def show_options(self, values: Options, *, editable: bool) -> None:
        self._shown = values
        self.setEnabled(editable)
        self._light()

    def _choose(self, options: Options) -> None:
        self._light()
        self.chosen.emit(options)

    def _light(self) -> None:
        for button, options in self._buttons:
            button.setChecked(options.items() <= self._shown.items())
