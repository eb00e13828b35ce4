"""Carries out the player's settings in one window, and opens their dialog and the sheet of keys."""

from collections.abc import Callable, Sequence

import msgspec
from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QHBoxLayout, QWidget

from dragons_client.games.interface import GameTable
from dragons_client.games.keymap import Binding
from dragons_client.shell.settings.dialog import SettingsDialog
from dragons_client.shell.settings.key_sheet import KeySheet
from dragons_client.shell.settings.preferences import Preferences, PreferencesFile
from dragons_client.shell.settings.rebinding import Rebinding
from dragons_client.shell.wording import sentence
from dragons_client.theme.comfort import set_chosen_keys, set_reduced_motion
from dragons_client.theme.speaker import Sound
from dragons_client.theme.widgets import Dialog, Label, Panel, Role
from dragons_client.theme.widgets.dialog import tell
from shared.mistake import Mistake

NOTICE = "settings_trouble"
_TOAST_MS = 1500


class Comforts(QObject):
    sounded = Signal(str, float)
    """A ``Sound`` to play now, and its gain."""

    def __init__(self, window: QWidget, file: PreferencesFile) -> None:
        super().__init__(window)
        self._window, self._file = window, file
        self._has_complained = False
        self.preferences = Preferences()
        try:
            self.preferences = file.load()
        except Mistake as mistake:
            self._complain(self.tr("The standard settings are in use"), mistake)
        self._apply()
        actions = {"Ctrl+,": self.open_settings, "Ctrl+M": self._toggle_mute}
        for keys, action in (actions | dict.fromkeys(("Ctrl+/", "?"), self.open_keys)).items():
            QShortcut(QKeySequence(keys), window).activated.connect(action)

    def play(self, sound: Sound) -> None:
        if self.preferences.volume and not self.preferences.muted:
            # Squared, so that the slider's steps sound about even.
            self.sounded.emit(sound.value, (self.preferences.volume / 100) ** 2)

    def open_settings(self) -> None:
        dialog = SettingsDialog(self._window, self.preferences, self._rebinder())
        dialog.changed.connect(self._change)
        dialog.open()

    def open_keys(self) -> None:
        KeySheet(self._window, self._table(), self._rebinder()).open()

    def keep_notice_on_top(self) -> None:
        """A page that comes by itself, as with ``--solo``, must not bury it unread."""
        notice = self._window.findChild(Dialog, NOTICE) if self._has_complained else None
        if notice is not None and not notice.isHidden():
            notice.raise_()
            notice.setFocus()

    def keep(self, **changes: object) -> None:
        """Fields of ``Preferences``. If the file fails, the player is told, and they last for this run."""
        self.preferences = msgspec.structs.replace(self.preferences, **changes)
        try:
            self._file.change(**changes)
        except Mistake as mistake:
            self._complain(self.tr("Your settings could not be saved"), mistake)

    def _table(self) -> GameTable | None:
        return next((table for table in self._window.findChildren(GameTable) if table.isVisible()), None)

    def _rebinder(self) -> Callable[[], None] | None:
        """Where a game with keys to change is on the table."""
        bindings = table.bindings() if (table := self._table()) else ()
        return (lambda: self._rebind(bindings)) if bindings else None

    def _rebind(self, bindings: Sequence[Binding]) -> None:
        dialog = Rebinding(self._window, bindings)
        dialog.changed.connect(lambda keys: self._change("keys", keys))
        dialog.open()

    def _toggle_mute(self) -> None:
        self._change("muted", not self.preferences.muted)
        text = self.tr("Sound is off (Ctrl+M)") if self.preferences.muted else self.tr("Sound is on")
        toast = Panel(self._window, ornate=True)
        row = QHBoxLayout(toast)
        row.addWidget(Label(text, Role.SUBHEADING, centred=True))
        toast.setGeometry((self._window.width() - 280) // 2, 120, 280, 52)
        toast.show()
        QTimer.singleShot(_TOAST_MS, toast, toast.deleteLater)

    def _change(self, key: str, value: object) -> None:
        self.keep(**{key: value})
        self._apply()
        if key in ("volume", "muted"):
            self.play(Sound.CHAT)

    def _apply(self) -> None:
        set_reduced_motion(self.preferences.reduced_motion)
        set_chosen_keys(self.preferences.keys)

    def _complain(self, title: str, mistake: Mistake) -> None:
        if not self._has_complained:
            self._has_complained = True
            tell(self._window, title, sentence(str(mistake)), name=NOTICE)
