"""Fetches a finished game's past. One request is under way at a time, so wishes never queue up."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from dragons_client.net.link import Answer, Ask
from dragons_client.shell.refusals import refusal_text
from shared.protocol.messages import Error, Figures
from shared.protocol.requests import AskFigures, Replay


class Archive(QObject):
    figures_grew = Signal()
    recalled = Signal(int, object)
    """A turn, and its ``PastTurn``."""
    failed = Signal(str)

    def __init__(self, parent: QObject, ask: Ask, game_id: int, turns: int) -> None:
        super().__init__(parent)
        self.figures: list[list[Figures]] = []
        """By turn from the first, and then by seat."""
        self._ask, self._game_id, self._turns = ask, game_id, turns
        self._wanted: Replay | None = None
        self._wants_figures = False
        self._asked: Replay | AskFigures | None = None

    def want_figures(self) -> None:
        self._wants_figures = True
        self._go_on()

    def want_turn(self, turn: int, seat: int | None) -> None:
        """Replaces any wish that has not been sent."""
        self._wanted = Replay(game_id=self._game_id, turn=turn, seat=seat)
        self._go_on()

    @property
    def is_recalling(self) -> bool:
        return self._wanted is not None

    def ask_again(self) -> None:
        """After a reconnection, as what was asked before it is never answered."""
        self._asked = None
        self._go_on()

    def stop(self) -> None:
        self._asked, self._wanted, self._wants_figures = None, None, False

    def _go_on(self) -> None:
        if self._asked is not None:
            return
        self._asked = self._wanted
        if self._asked is None and self._wants_figures and len(self.figures) < self._turns:
            self._asked = AskFigures(game_id=self._game_id, turn=len(self.figures) + 1)
        if self._asked is not None:
            self._ask(self._asked, partial(self._hear, self._asked))

    def _hear(self, request: Replay | AskFigures, answer: Answer) -> None:
        if request is not self._asked:
            return
        self._asked = None
        if isinstance(answer, Error):
            self.stop()
            self.failed.emit(refusal_text(answer))
        elif isinstance(request, AskFigures):
            self.figures += answer.figures or []
            self._wants_figures = bool(answer.figures)
            self.figures_grew.emit()
        else:
            if request == self._wanted:
                self._wanted = None
            if answer.past is not None:
                self.recalled.emit(request.turn, answer.past)
        self._go_on()
