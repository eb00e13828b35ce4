"""The bots of one turn think, off the reactor, and none of them can hold up the others or the game."""

from collections.abc import Callable

from twisted.internet.interfaces import IDelayedCall
from twisted.logger import Logger

from dragons_server.games.interface import AnyTurnGame
from dragons_server.hosting.succession import levels_in_play
from dragons_server.hosting.table import Table
from dragons_server.hosting.turns import work
from dragons_server.hosting.turns.work import Thought, Turn
from dragons_server.scheduling.executor import launch

THINKING_SECONDS = 10
"""From the start of a turn. After that, it closes without the bots that have not finished."""
HEAD_START_SECONDS = 1
"""Bots think one by one, as many threads at once starve the reactor. A slow one is overtaken after this."""

_log = Logger()


class Thinking:
    def __init__(
        self, table: Table, game: AnyTurnGame, turn: Turn, busy: set[int], at_end: Callable[[], None]
    ) -> None:
        """``busy`` outlasts the turn: a seat whose bot hangs ties up one thread, and is not awaited again."""
        self._services = table.services
        self._game = game
        self._game_id = table.id
        self._record = table.record
        self._turn = turn
        self._busy = busy
        self._at_end = at_end
        self._seats = [] if turn.outcome else list(levels_in_play(table.record))
        self._queue = [seat for seat in self._seats if seat not in busy]
        self._awaited = set(self._queue)
        self._thoughts: dict[int, Thought] = {}
        self._timers: list[IDelayedCall] = []

    @property
    def awaited(self) -> bool:
        return bool(self._awaited)

    @property
    def finished(self) -> bool:
        return all(seat in self._thoughts for seat in self._seats)

    def begin(self) -> None:
        if self._awaited:
            self._timers.append(self._services.clock.callLater(THINKING_SECONDS, self._stop_waiting))
            self._start_next()

    def stop(self) -> None:
        self._queue.clear()
        self._cancel_timers()

    def thoughts(self) -> dict[int, Thought]:
        """For every thinking seat. One that has not finished has its standing plan and its old memory."""
        self.stop()
        for seat in self._seats:
            if seat not in self._thoughts:
                memory = self._turn.stored.bot_memories.get(seat, b"")
                self._keep(
                    seat, Thought(self._turn.sights[seat].standing_plan, memory, "It overran its time.")
                )
        return self._thoughts

    def _start_next(self) -> None:
        if self._queue:
            launch(self._think(self._queue.pop(0)))

    async def _think(self, seat: int) -> None:
        services, record = self._services, self._record
        head_start = services.clock.callLater(HEAD_START_SECONDS, self._start_next)
        self._timers.append(head_start)
        self._busy.add(seat)
        try:
            thought = await services.thinking.run(
                work.bot_thought, self._game, services.bots, record, self._turn, seat
            )
        finally:
            self._busy.discard(seat)
        if seat not in self._thoughts:
            self._keep(seat, thought)
        if head_start.active():
            head_start.cancel()
            self._start_next()
        if self._awaited == {seat}:
            self._stop_waiting()
        self._awaited.discard(seat)

    def _keep(self, seat: int, thought: Thought) -> None:
        self._thoughts[seat] = thought
        if thought.failure:
            text = "The bot in seat {seat} of game {game_id} failed, and keeps its standing plan:\n{cause}"
            _log.error(text, seat=seat, game_id=self._game_id, cause=thought.failure)

    def _stop_waiting(self) -> None:
        self._awaited.clear()
        if not self._queue:
            self._cancel_timers()
        self._at_end()

    def _cancel_timers(self) -> None:
        for timer in self._timers:
            if timer.active():
                timer.cancel()
