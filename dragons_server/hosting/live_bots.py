"""A live game's bots and caretakers. They think off the reactor, one by one, so commands never wait."""

import traceback
from collections.abc import Callable, Mapping
from typing import NamedTuple

from msgspec import Struct
from twisted.logger import Logger

from dragons_server.hosting.executor import launch
from dragons_server.hosting.services import Bots
from dragons_server.hosting.succession import CARETAKER_LEVEL
from dragons_server.hosting.table import Table
from dragons_server.store.records import GameRecord
from shared.dice import Dice

_log = Logger()


def levels_in_play(record: GameRecord) -> dict[int, str]:
    """By seat, in order, for each that a bot or caretaker plays now."""
    bots = record.bot_levels()
    return {
        number: bots[number] if seat.caretaker_since is None else CARETAKER_LEVEL
        for number, seat in enumerate(record.seats)
        if not seat.out and (number in bots or seat.caretaker_since is not None)
    }


def log_failure(table: Table, seat: int, cause: str) -> None:
    text = "The bot in seat {seat} of game {game_id} failed; only this first time is logged:\n{cause}"
    _log.error(text, seat=seat, game_id=table.id, cause=cause)


class _Thought(NamedTuple):
    command: Struct | None
    memory: bytes | None
    failure: str | None = None


class LiveBots:
    def __init__(
        self,
        table: Table,
        memories: Mapping[int, bytes],
        view: Callable[[int], Struct | None],
        command: Callable[[int, Struct], None],
    ) -> None:
        """``view`` gives None for a seat that cannot act now."""
        self.memories = dict(memories)
        """The bots'. A caretaker's lasts only as long as its charge."""
        self._table = table
        self._view, self._command = view, command
        self._caretakers: dict[int, bytes] = {}
        self._queue: list[int] = []
        self._busy: set[int] = set()
        self._reported: set[int] = set()
        self._beats = 0

    def beat(self) -> None:
        """One that is still thinking misses this beat, and so holds up the others only once."""
        seats = list(levels_in_play(self._table.record))
        for seat in self._caretakers.keys() - seats:
            del self._caretakers[seat]
        if seats:
            first = self._beats % len(seats)
            self._beats += 1
            self._queue = seats[first:] + seats[:first]
            launch(self._ask_all(self._queue))

    def _level(self, seat: int) -> str | None:
        return levels_in_play(self._table.record).get(seat)

    async def _ask_all(self, queue: list[int]) -> None:
        for seat in queue:
            if queue is self._queue and seat not in self._busy:
                await self._ask(seat)

    async def _ask(self, seat: int) -> None:
        table, services = self._table, self._table.services
        if (level := self._level(seat)) is None or (view := self._view(seat)) is None:
            return
        memories = self._caretakers if level == CARETAKER_LEVEL else self.memories
        memory = memories.get(seat) or Dice.seeded(services.new_seed(), seat)
        self._busy.add(seat)
        try:
            thought = await services.thinking.run(
                _thought, services.bots, table.record.game, level, memory, view
            )
        finally:
            self._busy.discard(seat)
        if thought.failure and seat not in self._reported:
            self._reported.add(seat)
            log_failure(table, seat, thought.failure)
        # A player may have taken the seat meanwhile.
        if thought.memory is not None and self._level(seat) == level:
            memories[seat] = thought.memory
            if thought.command is not None:
                self._command(seat, thought.command)


def _thought(bots: Bots, game: str, level: str, memory: bytes | Dice, view: Struct) -> _Thought:
    """Given dice in place of a memory, it makes a new bot."""
    try:
        bot = bots.new(game, level, memory) if isinstance(memory, Dice) else bots.loaded(game, level, memory)
        return _Thought(bot.act(view), bots.saved(bot))
    except Exception:
        return _Thought(None, None, traceback.format_exc())
