"""The mouse and the keys on the board."""

import time
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, QPointF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QWheelEvent

from dragons_client.games.throne.board.board import Board
from dragons_client.games.throne.board.marks import corner_of
from dragons_client.games.throne.orders.hand import Hand
from dragons_client.games.throne.orders.panning import Panning
from shared.games.throne.commands import MOST_TROOPS

Key = Qt.Key

_STEPS: dict[int, tuple[int, int]] = {
    **dict.fromkeys((Key.Key_Left, Key.Key_H), (-1, 0)),
    **dict.fromkeys((Key.Key_Down, Key.Key_J), (0, 1)),
    **dict.fromkeys((Key.Key_Up, Key.Key_K), (0, -1)),
    **dict.fromkeys((Key.Key_Right, Key.Key_L), (1, 0)),
}
_VISITS = (Key.Key_N, Key.Key_G, Key.Key_Home)
_CHORDS = (
    Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier
)
_NOTCH = 120
_TYPING_SECONDS = 1.0


class Controls(QObject):
    talk_wanted = Signal()
    leave_wanted = Signal()

    def __init__(self, board: Board, hand: Hand) -> None:
        super().__init__(board)
        self._board, self._hand = board, hand
        self._pressed: int | None = None
        self._has_dragged = False
        self._panning = Panning(board, self._point_at)
        self._wheel = 0
        self._typed_at = 0.0
        self._actions: dict[int, Callable[[], object]] = {
            **dict.fromkeys((Key.Key_Space, Key.Key_Return, Key.Key_Enter, Key.Key_M), self._pick_or_move),
            Key.Key_Escape: self._let_go,
            Key.Key_R: hand.recruit,
            Key.Key_C: hand.build,
            Key.Key_D: hand.destroy,
            Key.Key_A: partial(hand.set_amount, MOST_TROOPS),
            Key.Key_Backspace: partial(hand.set_amount, None),
            Key.Key_X: self._halt,
            Key.Key_N: hand.go_to_army,
            Key.Key_G: hand.go_to_levy,
            Key.Key_Home: hand.go_home,
            Key.Key_Z: self.toggle_zoom,
            Key.Key_T: self.talk_wanted.emit,
            Key.Key_Q: self.leave_wanted.emit,
        }
        board.setMouseTracking(True)
        board.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        board.installEventFilter(self)

    def toggle_zoom(self) -> None:
        self._board.zoom(not self._board.viewport.is_near, self._hand.cursor)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.Leave:
            self._hand.hover_over(None)
        elif not isinstance(event, QKeyEvent | QMouseEvent | QWheelEvent) or self._board.view is None:
            return False
        elif isinstance(event, QKeyEvent):
            return kind == QEvent.Type.KeyPress and self._press_key(event)
        elif isinstance(event, QWheelEvent):
            self._turn_wheel(event)
            return True
        elif kind == QEvent.Type.MouseMove:
            self._move_mouse(event)
        elif kind == QEvent.Type.MouseButtonRelease:
            self._release(event)
        else:
            self._press(event)
        return isinstance(event, QMouseEvent)

    def _press(self, event: QMouseEvent) -> None:
        hand, square = self._hand, self._board.square_at(event.position())
        if event.button() == Qt.MouseButton.RightButton:
            if self._pressed is not None or hand.source is not None:
                self._let_go()
            elif square is not None:
                hand.marches.halt(square)
        elif event.button() == Qt.MouseButton.LeftButton and square is not None:
            self._pressed, self._has_dragged = square, False
            self._panning.press(event.position())
            hand.point(square)

    def _move_mouse(self, event: QMouseEvent) -> None:
        hand, pointer, pressed = self._hand, event.position(), self._pressed
        has_left = self._board.square_at(pointer) not in (None, pressed)
        if pressed is not None and not self._has_dragged and (has_left or self._panning.is_pulled):
            if self._panning.is_pulled or (self._board.viewport.is_near and not hand.has_army(pressed)):
                self._panning.pull(pointer)
            else:
                self._has_dragged = True
                hand.put_down()
                hand.pick_up(pressed)
        if pressed is not None and self._has_dragged:
            self._panning.carry(pointer)
        self._point_at(pointer)

    def _point_at(self, pointer: QPointF) -> None:
        hand, square = self._hand, self._board.square_at(pointer)
        hand.hover_over(square)
        if self._pressed is not None and square is not None and hand.source is not None:
            hand.point(square)

    def _release(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton or self._pressed is None:
            return
        self._move_mouse(event)
        hand, square, self._pressed = self._hand, self._board.square_at(event.position()), None
        was_pulled = self._panning.is_pulled
        self._panning.release()
        if was_pulled:
            return
        if square is None:
            hand.put_down()
        elif self._has_dragged or hand.source is not None:
            hand.move()
        elif self._is_on_cross(square, event):
            hand.marches.halt(square)
        elif hand.is_ready(square):
            hand.recruit()

    def _is_on_cross(self, square: int, event: QMouseEvent) -> bool:
        is_goal = any(march.way[-1] == square for march in self._hand.marches.queue)
        return is_goal and corner_of(self._board.box(square)).contains(event.position())

    def _turn_wheel(self, event: QWheelEvent) -> None:
        hand = self._hand
        self._wheel += event.angleDelta().y()
        if notches := int(self._wheel / _NOTCH):
            self._wheel -= notches * _NOTCH
            square = self._board.square_at(event.position())
            if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
                if (notches > 0) != self._board.viewport.is_near:
                    self._board.zoom(notches > 0, hand.cursor if square is None else square)
                return
            if hand.source is None and square is not None and hand.has_army(square):
                hand.point(square)
            hand.add_troops(notches)

    def _press_key(self, event: QKeyEvent) -> bool:
        hand, key, cursor = self._hand, event.key(), self._hand.cursor
        if event.modifiers() & _CHORDS:
            return False
        if key in _STEPS:
            view, (across, down) = hand.view, _STEPS[key]
            y, x = divmod(hand.cursor, view.width)
            hand.hover_over(None)
            hand.point(
                min(max(y + down, 0), view.height - 1) * view.width + min(max(x + across, 0), view.width - 1)
            )
        elif key in (Key.Key_Plus, Key.Key_Equal, Key.Key_Minus):
            hand.add_troops(-1 if key == Key.Key_Minus else 1)
        elif Key.Key_0 <= key <= Key.Key_9:
            self._type(key - Key.Key_0)
        elif key not in self._actions:
            return False
        elif not event.isAutoRepeat():
            self._actions[key]()
        if hand.cursor != cursor or key in _VISITS:
            self._board.reveal(hand.cursor)
        return True

    def _type(self, digit: int) -> None:
        now = time.monotonic()
        begun = (self._hand.amount or 0) if now - self._typed_at < _TYPING_SECONDS else 0
        self._typed_at = now
        self._hand.set_amount(begun * 10 + digit or None)

    def _pick_or_move(self) -> None:
        if self._hand.source is None:
            self._hand.pick_up(self._hand.cursor)
        else:
            self._hand.move()

    def _let_go(self) -> None:
        self._pressed = None
        self._panning.release()
        self._hand.set_amount(None)
        self._hand.put_down()

    def _halt(self) -> None:
        if not self._hand.marches.halt(self._hand.cursor):
            self._hand.marches.halt()
