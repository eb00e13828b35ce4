"""The keys and the mouse on the sky."""

from PySide6.QtCore import QEvent, QObject, QPointF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QWidget

from dragons_client.games.keymap import name_of
from dragons_client.games.skysiege.keys import action_of
from shared.games.skysiege.commands import BRAKE, LEFT, MAIN, RIGHT, SPECIAL, THRUST, USE

_BITS = {
    "thrust": THRUST,
    "brake": BRAKE,
    "left": LEFT,
    "right": RIGHT,
    "main": MAIN,
    "special": SPECIAL,
    "use": USE,
}
_NUDGE = 12
"""In pixels. A mouse that is only brushed does not take the steering from the keys."""
_PRESSES = (QEvent.Type.KeyPress, QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)
_RELEASES = (QEvent.Type.KeyRelease, QEvent.Type.MouseButtonRelease)
_LOSSES = (QEvent.Type.FocusOut, QEvent.Type.WindowDeactivate, QEvent.Type.Hide)


class Controls(QObject):
    acted = Signal(str, bool)
    """An action, and whether its key went down or up."""

    def __init__(self, sky: QWidget) -> None:
        super().__init__(sky)
        self._down: dict[int | str, str] = {}
        self._tapped = 0
        self._rest: QPointF | None = None
        self.pointer: QPointF | None = None
        """Where the mouse is, while it steers."""
        sky.setMouseTracking(True)
        sky.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        sky.setCursor(Qt.CursorShape.CrossCursor)
        sky.installEventFilter(self)

    @property
    def held(self) -> int:
        return sum({_BITS.get(action, 0) for action in self._down.values()})

    @property
    def keys(self) -> int:
        """All that have been down in this tick, so that a short tap counts and no turn is taken back."""
        return self._tapped | self.held

    def begin_tick(self) -> None:
        self._tapped = self.held

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind in _LOSSES:
            self._let_go()
        elif kind == QEvent.Type.MouseMove and isinstance(event, QMouseEvent):
            self._point(event.position())
        elif isinstance(event, QKeyEvent | QMouseEvent):
            if kind in _PRESSES:
                return self._press(watched, event)
            if kind in _RELEASES and not _repeats(event):
                self._release(_finger(event))
        return False

    def _press(self, sky: QObject, event: QKeyEvent | QMouseEvent) -> bool:
        key = name_of(event)
        action = action_of(key) if key else None
        if action is None:
            return _tab_away(sky, event)
        if not _repeats(event):
            self._down[_finger(event)] = action
            self._tapped |= _BITS.get(action, 0)
            if action in ("left", "right") and self.pointer is not None:
                self._rest, self.pointer = self.pointer, None
            self.acted.emit(action, True)
        return True

    def _release(self, finger: int | str) -> None:
        if (action := self._down.pop(finger, None)) and action not in self._down.values():
            self.acted.emit(action, False)

    def _point(self, place: QPointF) -> None:
        if self._rest is None or self.held & (LEFT | RIGHT):
            self._rest = place
        if self.pointer is not None or (place - self._rest).manhattanLength() > _NUDGE:
            self.pointer = place

    def _let_go(self) -> None:
        for finger in list(self._down):
            self._release(finger)
        self._tapped, self._rest, self.pointer = 0, None, None


def _repeats(event: QKeyEvent | QMouseEvent) -> bool:
    return isinstance(event, QKeyEvent) and event.isAutoRepeat()


def _finger(event: QKeyEvent | QMouseEvent) -> int | str:
    """The key itself, whose name may change with Shift before it is released."""
    if isinstance(event, QMouseEvent):
        return str(event.button())
    # macOS has no scan codes.
    return event.nativeScanCode() or event.nativeVirtualKey() or str(event.key())


def _tab_away(sky: QObject, event: QKeyEvent | QMouseEvent) -> bool:
    """Tab may be bound, so Ctrl+Tab does its work, as in a text editor."""
    tabs = isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Tab
    return tabs and isinstance(sky, QWidget) and sky.focusNextChild()
