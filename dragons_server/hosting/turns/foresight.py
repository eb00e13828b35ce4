"""Resolves a turn ahead of its close, while it waits for one player, for its last second or for the disk.

Most turns close with the plans that were stored a moment before, and then only storing and sending are left.
What was foreseen is used only for the very same record and plans, and until then it is told to nobody.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress

from twisted.internet.defer import DeferredLock

from dragons_server.games.interface import AnyTurnGame, Engagement
from dragons_server.hosting.table import Table
from dragons_server.hosting.turns import work
from dragons_server.hosting.turns.barrier import Planner
from dragons_server.hosting.turns.work import Turn
from dragons_server.scheduling.countdown import Countdown
from dragons_server.scheduling.executor import launch
from dragons_server.store.records import ClosedTurn, GameRecord

QUIET_SECONDS = 0.3
"""Longer than a client holds back its edits, so that a run of them costs one resolution."""
LEAD_SECONDS = 1


class Foresight:
    def __init__(
        self, table: Table, game: AnyTurnGame, if_closed_now: Callable[[], tuple[bytes, ClosedTurn] | None]
    ) -> None:
        """``if_closed_now`` gives the world and its plans, or None if it is no time to look ahead."""
        self._table, self._game, self._if_closed_now = table, game, if_closed_now
        self._wait = Countdown(table.services.clock, self._look_ahead)
        # One resolution at a time, or a game would hold three turns in memory.
        self._lock = DeferredLock()
        self._known: tuple[GameRecord, ClosedTurn, Turn | Engagement] | None = None

    def review(self, planners: Sequence[Planner], seconds_left: float | None) -> None:
        """The plans, or who is awaited, may have changed."""
        unready = [each for each in planners if not each.ready]
        if len(unready) == 1 and unready[0].absent_since is None and not unready[0].excused:
            self._wait.run(QUIET_SECONDS)
        else:
            self._wait.run(None if seconds_left is None else max(QUIET_SECONDS, seconds_left - LEAD_SECONDS))

    def begin(self, world: bytes, closed: ClosedTurn) -> None:
        """For a turn that is about to close with these plans."""
        if not self._lock.locked:
            launch(self._try(world, closed))

    def forget(self) -> None:
        self._wait.stand_at(None)
        self._known = None

    async def next_turn(self, world: bytes, closed: ClosedTurn) -> Turn | Engagement:
        """As ``work.next_turn``. The record's turn says which world it is."""
        record = self._table.record
        async with self._lock:
            if self._known is None or self._known[:2] != (record, closed):
                self._known = None
                turns = self._table.services.turns
                result = await turns.run(work.next_turn, self._game, record, world, closed)
                self._known = record, closed, result
            return self._known[2]

    def _look_ahead(self) -> None:
        if self._lock.locked:
            self._wait.run(QUIET_SECONDS)
        elif start := self._if_closed_now():
            self.begin(*start)

    async def _try(self, world: bytes, closed: ClosedTurn) -> None:
        # Should the turn close with these plans, it fails again, and is reported then.
        with suppress(Exception):
            await self.next_turn(world, closed)
