"""What the player is pointing at and holding, and the orders that come of it. It knows no mouse or key."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal

from dragons_client.games.throne.orders.forecast import Forecast, Forecaster
from dragons_client.games.throne.orders.marches import Marches, Send
from dragons_client.games.throne.orders.routes import route
from dragons_client.games.throne.vocabulary import refusal_text
from shared.games.throne import checking
from shared.games.throne.commands import MOST_TROOPS, Build, Destroy, Recruit
from shared.games.throne.formulas import cost, most_troops, recruit_yield
from shared.games.throne.terrain import Terrain
from shared.games.throne.view import View


class Hand(QObject):
    changed = Signal()
    refused = Signal(int, str)
    """A square, and a translated sentence."""

    view: View
    forecaster: Forecaster

    def __init__(self, send: Send, parent: QObject) -> None:
        super().__init__(parent)
        self._send = send
        self.marches = Marches(send, self)
        self.marches.changed.connect(self.changed)
        self.marches.stopped.connect(self.refused)
        self.is_playing = False
        self.cursor = 0
        """The chosen square, which the panel's buttons and the keys act on."""
        self.hover: int | None = None
        self.source: int | None = None
        """The square whose troops are picked up, on their way to the cursor."""
        self.amount: int | None = None
        """None for as many as the points allow."""
        self.doomed: int | None = None
        """What the player has asked once to destroy."""
        self._asked: set[Recruit | Build | Destroy] = set()

    def present(self, view: View, tick_seconds: float) -> None:
        self.view, self.forecaster = view, Forecaster(view, tick_seconds)
        if self.source is not None and not self.has_army(self.source):
            self.source = None
        self.changed.emit()

    def has_army(self, square: int) -> bool:
        return (
            self.is_playing and self.view.owners[square] == self.view.seat and bool(self.view.troops[square])
        )

    def is_ready(self, square: int) -> bool:
        return self.is_playing and self.view.waits.get(square) == 0 and recruit_yield(self.view, square) > 0

    def way(self) -> list[int]:
        return [] if self.source is None else route(self.view, self.source, self.cursor)

    def going(self) -> int:
        """How many troops a move would take now. Where the points allow none, one waits for them."""
        view, source = self.view, self.cursor if self.source is None else self.source
        present = (view.troops[source] or 0) if self.has_army(source) else 0
        if self.amount is not None:
            return min(self.amount, present)
        if way := self.way():
            return max(1, most_troops(view, source, way[1]))
        return min(present, max(1, view.points // view.rules.costs.other_land))

    def forecast(self) -> tuple[int, Forecast] | None:
        """For the move in hand, or else the town under the mouse; and the square that it is about."""
        if self.source is None:
            if self.is_playing and self.hover is not None and self.hover in self.view.waits:
                return self.hover, self.forecaster.levy(self.hover)
            return None
        if self.cursor == self.source:
            return None
        if way := self.way():
            return self.cursor, self.forecaster.march(way, self.going())
        return self.cursor, self.forecaster.no_way(self.cursor)

    def point(self, square: int) -> None:
        if square != self.cursor:
            self.cursor, self.doomed = square, None
            self.changed.emit()

    def hover_over(self, square: int | None) -> None:
        if square != self.hover:
            self.hover = square
            self.changed.emit()

    def set_amount(self, amount: int | None) -> None:
        self.amount = None if amount is None else max(1, min(amount, MOST_TROOPS))
        self.changed.emit()

    def add_troops(self, more: int) -> None:
        source = self.cursor if self.source is None else self.source
        if self.has_army(source):
            self.set_amount(min(self.going() + more, self.view.troops[source] or 0))

    def pick_up(self, square: int) -> None:
        if self.has_army(square):
            self.source = square
            self.changed.emit()
        elif not self.is_playing:
            self.refused.emit(square, refusal_text(checking.NOT_PLAYING))
        else:
            own = self.view.owners[square] == self.view.seat
            self.refused.emit(square, refusal_text(checking.NO_TROOPS if own else checking.NOT_YOURS))

    def put_down(self) -> None:
        self.source = self.doomed = None
        self.changed.emit()

    def move(self) -> None:
        """Sends the troops in hand to the cursor."""
        source, way, troops = self.source, self.way(), self.going()
        self.put_down()
        if way:
            self.set_amount(None)
            self.marches.order(way, troops)
        elif source not in (None, self.cursor):
            self.refused.emit(self.cursor, self.forecaster.no_way(self.cursor).lines[0])

    def recruit(self) -> None:
        self._ask(Recruit(self.cursor))

    def build(self) -> None:
        self._ask(Build(self.cursor))

    def destroy(self) -> None:
        """Only when asked twice."""
        command = Destroy(self.cursor)
        if self.doomed == self.cursor or checking.refusal(self.view, command):
            self.doomed = None
            self._ask(command)
        else:
            self.doomed = self.cursor
        self.changed.emit()

    def go_home(self) -> None:
        self._visit(lambda square: square in self.view.waits and self.view.terrain[square] is Terrain.CITY)

    def go_to_army(self) -> None:
        self._visit(self.has_army)

    def go_to_levy(self) -> None:
        self._visit(self.is_ready)

    def _visit(self, is_wanted: Callable[[int], bool]) -> None:
        count = len(self.view.terrain)
        onward = ((self.cursor + step) % count for step in range(1, count))
        self.point(next(filter(is_wanted, onward), self.cursor))

    def _ask(self, command: Recruit | Build | Destroy) -> None:
        reason = checking.refusal(self.view, command) if self.is_playing else checking.NOT_PLAYING
        if reason == checking.TOO_FEW_POINTS:
            short = self.tr("That costs {cost} points, and you have {points}.")
            self.refused.emit(
                command.square, short.format(cost=cost(self.view, command), points=self.view.points)
            )
        elif reason:
            self.refused.emit(command.square, refusal_text(reason))
        elif command not in self._asked:
            # A double click must not recruit twice: the second try would fail, and restart the wait.
            self._asked.add(command)
            self._send(command, partial(self._answered, command))

    def _answered(self, command: Recruit | Build | Destroy, reason: str | None) -> None:
        self._asked.discard(command)
        if reason is not None:
            self.refused.emit(command.square, reason)
