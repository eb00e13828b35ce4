"""Marches: the client's own queue of moves, sent one at a time as the points come."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QObject, QTimer, Signal

from shared.games.throne.checking import TOO_FEW_POINTS, refusal
from shared.games.throne.commands import MOST_TROOPS, Command, Move
from shared.games.throne.events import Event, Fought, Moved
from shared.games.throne.formulas import cost
from shared.games.throne.odds import attack_odds
from shared.games.throne.view import View

Send = Callable[[Command, Callable[[str | None], None]], None]

STEP_MS = 220
"""Between two steps: the eye can follow, and the server's flood limit is far off."""
_ABREAST = 3
"""So many marches step at once."""
_WORSE_BY = 0.15


@dataclass(eq=False)
class March:
    way: list[int]
    """From where the troops stand now."""
    troops: int
    chances: dict[int, float]
    """Of taking each square on the way, as the player saw them when giving the order."""


class Marches(QObject):
    changed = Signal()
    stopped = Signal(int, str)
    """Where a march has ended early, and why."""

    def __init__(self, send: Send, parent: QObject) -> None:
        super().__init__(parent)
        self.queue: list[March] = []
        self._send = send
        self._view: View | None = None
        self._running = True
        self._under_way: list[March] = []
        self._rest = QTimer(self, singleShot=True, interval=STEP_MS)
        self._rest.timeout.connect(self._go_on)

    def order(self, way: Sequence[int], troops: int) -> None:
        """It replaces any march that stands on the same square, and goes first if it can be paid for."""
        view = self._view
        assert view
        chances = {target: _chance(view, Move(source, target, troops)) for source, target in pairwise(way)}
        march = March(list(way), troops, chances)
        self.queue = [*(each for each in self.queue if each.way[0] != way[0]), march]
        if self._running:
            self._step(march, view.points)
        self.changed.emit()

    def halt(self, square: int | None = None) -> bool:
        """Those that pass the square, or all. Whether there were any."""
        before = len(self.queue)
        self.queue = [each for each in self.queue if square is not None and square not in each.way]
        self.changed.emit()
        return len(self.queue) < before

    def show_running(self, running: bool) -> None:
        self._running = running
        self._go_on()

    def present(self, view: View, events: Sequence[Event]) -> None:
        self._view = view
        for index, event in enumerate(events):
            if isinstance(event, Moved) and event.seat == view.seat:
                self._follow(event, events[index + 1] if index + 1 < len(events) else None)
        self._go_on()

    def _follow(self, moved: Moved, after: Event | None) -> None:
        step = [moved.source, moved.target]
        if (march := next((each for each in self._under_way if each.way[:2] == step), None)) is None:
            return
        arrived = (moved.troops or 0) - (moved.turned_back or 0) - (moved.swallowed or 0)
        if not arrived and moved.turned_back:
            return
        march.troops = arrived - ((after.attackers_lost or 0) if isinstance(after, Fought) else 0)
        march.way = march.way[1:]
        if len(march.way) < 2 or march.troops < 1:
            self._end(march)
        self.changed.emit()

    def _go_on(self) -> None:
        """The oldest march goes first, and the others do not spend the points that it waits for."""
        if self._running and not self._under_way and not self._rest.isActive():
            points = self._view.points if self._view else 0
            for march in self.queue[:_ABREAST]:
                if points >= 0 and march in self.queue:
                    points -= self._step(march, points)

    def _step(self, march: March, points: int) -> int:
        """Sends the next move if ``points`` pay for it. Returns its cost, or 0 if the march has ended."""
        view, (source, target) = self._view, march.way[:2]
        assert view
        move = Move(source, target, max(1, min(march.troops, view.troops[source] or 0, MOST_TROOPS)))
        price = cost(view, move)
        if refusal(view, move) not in (None, TOO_FEW_POINTS):
            self._end(march, self.tr("The march has ended: its troops are gone."))
            return 0
        if price > points:
            return price
        if _chance(view, move) < min(0.5, march.chances[target] - _WORSE_BY):
            self._end(march, self.tr("Halted: the odds ahead have turned against you."))
            return 0
        self._under_way.append(march)
        self._rest.start()
        self._send(move, partial(self._answered, march))
        return price

    def _answered(self, march: March, reason: str | None) -> None:
        self._under_way.remove(march)
        if reason is not None:
            # Also for a lost link: the step may have been made, and must not be made again.
            self._end(march, reason)
        self._go_on()

    def _end(self, march: March, reason: str = "") -> None:
        if march in self.queue:
            self.queue.remove(march)
            self.changed.emit()
            if reason:
                self.stopped.emit(march.way[0], reason)


def _chance(view: View, move: Move) -> float:
    odds = attack_odds(view, move.source, move.target, move.troops)
    return 1 if odds is None or odds.win is None else odds.win
