"""The dialog in which a player gives a game's actions other keys."""

from collections.abc import Mapping, Sequence
from functools import partial
from math import ceil

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from dragons_client.games.keymap import MOST_KEYS, Binding, keys_of, name_of, printed, rebound
from dragons_client.theme import fonts
from dragons_client.theme.comfort import chosen_keys
from dragons_client.theme.widgets import Button, Dialog, Label, Role

_BUTTON_WIDTH = 118
_PRESSES = (QEvent.Type.KeyPress, QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)


class Rebinding(Dialog):
    changed = Signal(object)
    """``Preferences.keys``, which is to be in force when this returns."""

    def __init__(self, owner: QWidget, bindings: Sequence[Binding]) -> None:
        super().__init__(owner, "", name="rebinding", width=1040)
        self.set_title(self.tr("Change keys"))
        self._bindings = {binding.name: binding for binding in bindings}
        self._slots: dict[tuple[str, int], Button] = {}
        self._awaited: tuple[str, int] | None = None
        grid, rows = QGridLayout(), ceil(len(bindings) / 2)
        grid.setVerticalSpacing(4)
        for number, binding in enumerate(bindings):
            row, column = number % rows, number // rows * (MOST_KEYS + 1)
            title = Label(binding.title, wrap=True)
            title.setIndent(20 if column else 0)
            grid.addWidget(title, row, column)
            grid.setColumnStretch(column, 1)
            for slot in range(MOST_KEYS):
                grid.addWidget(self._add_slot(binding.name, slot), row, column + 1 + slot)
        self.body.addLayout(grid)
        self.note = Label("", Role.NOTE, wrap=True, centred=True)
        self.note.setMinimumHeight(48)
        self.body.addWidget(self.note)
        standard = self.add_button(self.tr("Standard keys"), name="standard_keys")
        standard.clicked.disconnect(self.finish)
        standard.clicked.connect(lambda: self._keep({}))
        self.add_button(self.tr("Close"), name="close_rebinding", primary=True)
        self._show()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if self._awaited and watched is self._slots[self._awaited]:
            if event.type() == QEvent.Type.FocusOut:
                self._show()
            elif event.type() in _PRESSES and isinstance(event, QKeyEvent | QMouseEvent):
                if not (isinstance(event, QKeyEvent) and event.isAutoRepeat()):
                    self._take(*self._awaited, event)
                return True
        return super().eventFilter(watched, event)

    def _add_slot(self, name: str, slot: int) -> Button:
        button = self._slots[name, slot] = Button(name=f"key_{name}_{slot}", size=fonts.LABEL)
        button.setFixedWidth(_BUTTON_WIDTH)
        button.setCheckable(True)
        button.clicked.connect(partial(self._await, name, slot))
        button.installEventFilter(self)
        return button

    def _await(self, name: str, slot: int) -> None:
        self._show(
            self.tr("Press a key, or a mouse button over this box. Backspace clears it, and Esc keeps it.")
        )
        self._awaited, button = (name, slot), self._slots[name, slot]
        button.setFocus()
        button.setChecked(True)
        button.setText("…")

    def _take(self, name: str, slot: int, event: QKeyEvent | QMouseEvent) -> None:
        bound = keys_of(list(self._bindings.values()))
        code = event.key() if isinstance(event, QKeyEvent) else None
        if code == Qt.Key.Key_Escape:
            self._show()
        elif code in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete):
            self._keep(bound | {name: bound[name][:slot] + bound[name][slot + 1 :]})
        elif (key := name_of(event)) is None:
            self.note.setText(self.tr("The window needs that key. Press another."))
        else:
            after = rebound(bound, name, slot, key)
            loser = next((other for other in bound if other != name and key in bound[other]), None)
            self._keep(after, self._taken(key, loser, after[loser]) if loser else "")

    def _taken(self, key: str, loser: str, left: tuple[str, ...]) -> str:
        if left:
            text = self.tr("{key} was taken from “{action}”, which is now {keys}.")
        else:
            text = self.tr("{key} was taken from “{action}”, which now has no key.")
        keys = ", ".join(map(printed, left))
        return text.format(key=printed(key), action=self._bindings[loser].title, keys=keys)

    def _keep(self, bound: Mapping[str, tuple[str, ...]], note: str = "") -> None:
        """Only what differs from the standard is stored."""
        others = {name: keys for name, keys in chosen_keys().items() if name not in self._bindings}
        own = {name: keys for name, keys in bound.items() if keys != self._bindings[name].standard}
        self._awaited = None
        self.changed.emit(others | own)
        self._show(note)

    def _show(self, note: str = "") -> None:
        self._awaited, bound = None, keys_of(list(self._bindings.values()))
        self.note.setText(note or self.tr("Choose a box to change its key. Each action can have two."))
        for (name, slot), button in self._slots.items():
            keys = bound[name][slot : slot + 1]
            button.setChecked(False)
            button.setText(printed(keys[0]) if keys else "—")
            spoken = printed(keys[0]) if keys else self.tr("no key")
            button.setAccessibleName(f"{self._bindings[name].title}: {spoken}")
