"""Keys and mouse buttons that a player may rebind. Each goes by a name that is the same in any language."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QMouseEvent

from dragons_client.theme.comfort import chosen_keys

MOST_KEYS = 2
"""For one action."""

Key = Qt.Key

_TWINS: dict[int, int] = {Key.Key_Backtab: Key.Key_Tab, Key.Key_Enter: Key.Key_Return}
_KEPT = (Key.Key_Escape, Key.Key_Question, Key.Key_Control, Key.Key_Alt, Key.Key_AltGr, Key.Key_Meta)
_CHORDS = (
    Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier
)
_MOUSE = "Mouse"


@dataclass(frozen=True)
class Binding:
    name: str
    """Under which the settings keep its keys, such as ``game.action``."""
    title: str
    standard: tuple[str, ...]


def name_of(event: QKeyEvent | QMouseEvent) -> str | None:
    """None for what the window keeps to itself, and for a key with no name."""
    if isinstance(event, QMouseEvent):
        return f"{_MOUSE}{event.button().value.bit_length()}"
    key = _TWINS.get(event.key(), event.key())
    if key in (0, Key.Key_unknown, *_KEPT) or Key.Key_F7 <= key <= Key.Key_F12 or event.modifiers() & _CHORDS:
        return None
    return "Shift" if key == Key.Key_Shift else QKeySequence(key).toString() or None


def printed(key: str) -> str:
    words = {
        "Mouse1": QCoreApplication.translate("Keymap", "Left click"),
        "Mouse2": QCoreApplication.translate("Keymap", "Right click"),
        "Mouse3": QCoreApplication.translate("Keymap", "Middle click"),
        "Space": QCoreApplication.translate("Keymap", "Space"),
        "Up": QCoreApplication.translate("Keymap", "Up"),
        "Down": QCoreApplication.translate("Keymap", "Down"),
        "Left": QCoreApplication.translate("Keymap", "Left"),
        "Right": QCoreApplication.translate("Keymap", "Right"),
        "Return": "Enter",
    }
    if key.startswith(_MOUSE) and key not in words:
        return QCoreApplication.translate("Keymap", "Button {number}").format(number=key.removeprefix(_MOUSE))
    return words.get(key, key)


def keys_of(bindings: Sequence[Binding]) -> dict[str, tuple[str, ...]]:
    """By the bindings' names. A key has one use, even after an edit of the file: a chosen one comes first."""
    chosen = chosen_keys()
    taken: set[str] = set()
    bound = {}
    for binding in sorted(bindings, key=lambda each: each.name not in chosen):
        wished = dict.fromkeys(chosen.get(binding.name, binding.standard))
        bound[binding.name] = keys = tuple(key for key in wished if key and key not in taken)[:MOST_KEYS]
        taken.update(keys)
    return bound


def rebound(
    bound: Mapping[str, tuple[str, ...]], name: str, slot: int, key: str
) -> dict[str, tuple[str, ...]]:
    """A key that is in use is taken. An action that it leaves with none gets the key that it replaces."""
    old = bound[name][slot : slot + 1]
    changed = {
        other: (tuple(each for each in keys if each != key) or old) if key in keys else keys
        for other, keys in bound.items()
    }
    before, after = (
        tuple(each for each in part if each != key) for part in (bound[name][:slot], bound[name][slot + 1 :])
    )
    return changed | {name: (*before, key, *after)}
