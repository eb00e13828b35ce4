"""Moves a board that is seen from near, with the mouse."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QPointF, QTimer

from dragons_client.games.throne.board.board import Board

_EDGE = 24
_STRIDE = 14
_STRIDE_MS = 20


class Panning(QObject):
    def __init__(self, board: Board, point_at: Callable[[QPointF], None]) -> None:
        """``point_at`` is called when the board has moved under troops in hand."""
        super().__init__(board)
        self._board, self._point_at = board, point_at
        self._pointer = QPointF()
        self.is_pulled = False
        self._creep = QTimer(self, interval=_STRIDE_MS)
        self._creep.timeout.connect(self._stride)

    def press(self, pointer: QPointF) -> None:
        self._pointer = pointer

    def pull(self, pointer: QPointF) -> None:
        """The land follows the pointer, from where it was pressed."""
        self._board.scroll_by(self._pointer - pointer)
        self._pointer, self.is_pulled = pointer, True

    def carry(self, pointer: QPointF) -> None:
        """Troops that are dragged to an edge bring what lies beyond it into sight."""
        self._pointer = pointer
        if self._board.viewport.is_near and not self._creep.isActive():
            self._creep.start()

    def release(self) -> None:
        self.is_pulled = False
        self._creep.stop()

    def _stride(self) -> None:
        inside, at = self._board.viewport.sight.adjusted(_EDGE, _EDGE, -_EDGE, -_EDGE), self._pointer
        across = (at.x() > inside.right()) - (at.x() < inside.left())
        down = (at.y() > inside.bottom()) - (at.y() < inside.top())
        if across or down:
            self._board.scroll_by(QPointF(across, down) * _STRIDE)
            self._point_at(at)
        else:
            self._creep.stop()
