"""The settings: sound, motion, text size and language."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QGridLayout, QSizePolicy, QWidget

from dragons_client.shell.settings.language import language_name, languages
from dragons_client.shell.settings.preferences import Preferences
from dragons_client.shell.widgets.fields import Dropdown, name_field
from dragons_client.theme.widgets import Dialog, Icon, Label, Role, Rule, Slider


class SettingsDialog(Dialog):
    changed = Signal(str, object)
    """A field of ``Preferences``, and its new value."""

    def __init__(
        self, owner: QWidget, preferences: Preferences, rebind: Callable[[], None] | None = None
    ) -> None:
        super().__init__(owner, "", name="settings_dialog", width=560)
        self.set_title(self.tr("Settings"))
        self._preferences = preferences
        self._grid = QGridLayout()
        self._grid.setSpacing(12)
        self._grid.setColumnStretch(2, 1)
        self.body.addLayout(self._grid)
        self._add_volume()
        mute = self._switch("muted", self.tr("Mute (Ctrl+M)"), self.tr("Play no sounds"))
        self._grid.addWidget(mute, self._grid.rowCount(), 2)
        tip = self.tr("Nothing glides, waves or flies: things show where they end up")
        self._add_row(
            "wing", self.tr("Motion"), self._switch("reduced_motion", self.tr("Reduced motion"), tip)
        )
        self._grid.addWidget(Rule(), self._grid.rowCount(), 0, 1, 3)
        sizes = {"normal": self.tr("Normal"), "large": self.tr("Large"), "largest": self.tr("Largest")}
        self._add_choice("search", "text_size", self.tr("Text size"), sizes)
        spoken = {"": self.tr("As the system")} | {code: language_name(code) for code in languages()}
        self._add_choice("chat", "language", self.tr("Language"), spoken)
        note = self.tr(
            "Text size and language change the next time you start the game. "
            "Small type grows, and so does the whole window, as far as your screen has room."
        )
        self.body.addWidget(Label(note, Role.NOTE, wrap=True))
        if rebind:
            self.add_button(self.tr("Change keys"), rebind, name="change_keys")
        self.add_button(self.tr("Close"), name="close_settings", primary=True)

    def _add_volume(self) -> None:
        slider = Slider()
        slider.setSingleStep(5)
        slider.setTracking(False)
        slider.show_value(self._preferences.volume)
        slider.sliderMoved.connect(lambda _: slider.update())
        slider.valueChanged.connect(lambda volume: self.changed.emit("volume", volume))
        tip = self.tr("The last seconds, a new turn, battles and chat")
        name_field(slider, "volume", self.tr("Volume"), tip)
        self._add_row("emblems/bell", self.tr("Volume"), slider)

    def _switch(self, key: str, label: str, tip: str) -> QCheckBox:
        box = QCheckBox(label)
        box.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        box.setChecked(getattr(self._preferences, key))
        box.toggled.connect(lambda checked: self.changed.emit(key, checked))
        name_field(box, key, label, tip)
        return box

    def _add_choice(self, icon: str, key: str, label: str, titles: dict[str, str]) -> None:
        choice = Dropdown()
        for value, title in titles.items():
            choice.addItem(title, value)
        choice.setCurrentIndex(max(0, choice.findData(getattr(self._preferences, key))))
        choice.currentIndexChanged.connect(lambda _: self.changed.emit(key, choice.currentData()))
        name_field(choice, key, label)
        self._add_row(icon, label, choice)

    def _add_row(self, icon: str, label: str, field: QWidget) -> None:
        row = self._grid.rowCount()
        for column, widget in enumerate((Icon(icon, 26), Label(label, Role.SUBHEADING), field)):
            self._grid.addWidget(widget, row, column)
