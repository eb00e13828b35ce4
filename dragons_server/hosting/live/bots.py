"""A live game's bots and caretakers. One that fails misses its beat, and stops nothing."""

import traceback
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from msgspec import Struct
from twisted.logger import Logger

from dragons_server.hosting.services import Bots
from dragons_server.hosting.succession import CARETAKER_LEVEL, levels_in_play
from dragons_server.hosting.table import Table
from dragons_server.scheduling.executor import launch
from shared.dice import Dice

View = Callable[[int], Struct | None]
"""A seat's, or None if it cannot act now."""
Obey = Callable[[int, Struct], None]

_log = Logger()


class _Crew:
    def __init__(self, table: Table, memories: Mapping[int, bytes], view: View, obey: Obey) -> None:
        self._table, self._view, self._obey = table, view, obey
        self._memories = dict(memories)
        self._reported: set[int] = set()

    def memories(self) -> Mapping[int, bytes]:
        """The bots'. A caretaker's lasts only as long as its charge."""
        return self._memories

    def _new_dice(self, seat: int) -> Dice:
        return Dice.seeded(self._table.services.new_seed(), seat)

    def _report(self, seat: int, cause: str) -> None:
        if seat not in self._reported:
            self._reported.add(seat)
            text = "The bot in seat {seat} of game {game_id} failed; only this first time is logged:\n{cause}"
            _log.error(text, seat=seat, game_id=self._table.id, cause=cause)


class Thinkers(_Crew):
    """They think off the reactor, one by one, so commands never wait."""

    def __init__(self, table: Table, memories: Mapping[int, bytes], view: View, obey: Obey) -> None:
        super().__init__(table, memories, view, obey)
        self._caretakers: dict[int, bytes] = {}
        self._queue: list[int] = []
        self._busy: set[int] = set()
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
        memories = self._caretakers if level == CARETAKER_LEVEL else self._memories
        memory = memories.get(seat) or self._new_dice(seat)
        self._busy.add(seat)
        try:
            thought = await services.thinking.run(
                _thought, services.bots, table.record.game, level, memory, view
            )
        finally:
            self._busy.discard(seat)
        if thought.failure:
            self._report(seat, thought.failure)
        # A player may have taken the seat meanwhile.
        if thought.memory is not None and self._level(seat) == level:
            memories[seat] = thought.memory
            if thought.command is not None:
                self._obey(seat, thought.command)


class Reflexes(_Crew):
    """In a streamed game they stay loaded and act on the reactor, so none misses a tick."""

    def __init__(self, table: Table, memories: Mapping[int, bytes], view: View, obey: Obey) -> None:
        super().__init__(table, memories, view, obey)
        self._unloaded = dict(memories)
        self._bots: dict[tuple[int, str], Any] = {}
        """By seat and level. One that fails is dropped, so that the next beat makes a new one."""

    def memories(self) -> Mapping[int, bytes]:
        for (seat, level), bot in list(self._bots.items()):
            if level != CARETAKER_LEVEL:
                try:
                    self._memories[seat] = self._table.services.bots.saved(bot)
                except Exception:
                    self._drop(seat, level)
        return self._memories

    def beat(self) -> None:
        """All see the same moment: no command is given until the last has thought."""
        places = levels_in_play(self._table.record).items()
        self._bots = {place: bot for place, bot in self._bots.items() if place in places}
        for seat, command in [(seat, self._ask(seat, level)) for seat, level in places]:
            if command is not None:
                self._obey(seat, command)

    def _ask(self, seat: int, level: str) -> Struct | None:
        if (view := self._view(seat)) is None:
            return None
        try:
            if (seat, level) not in self._bots:
                self._bots[seat, level] = self._made(seat, level)
            command: Struct | None = self._bots[seat, level].act(view)
        except Exception:
            self._drop(seat, level)
            return None
        return command

    def _made(self, seat: int, level: str) -> Any:
        services, game = self._table.services, self._table.record.game
        if level != CARETAKER_LEVEL and (memory := self._unloaded.pop(seat, None)):
            return services.bots.loaded(game, level, memory)
        return services.bots.new(game, level, self._new_dice(seat))

    def _drop(self, seat: int, level: str) -> None:
        self._bots.pop((seat, level), None)
        self._report(seat, traceback.format_exc())


class _Thought(NamedTuple):
    command: Struct | None
    memory: bytes | None
    failure: str | None = None


def _thought(bots: Bots, game: str, level: str, memory: bytes | Dice, view: Struct) -> _Thought:
    """Given dice in place of a memory, it makes a new bot."""
    try:
        bot = bots.new(game, level, memory) if isinstance(memory, Dice) else bots.loaded(game, level, memory)
        return _Thought(bot.act(view), bots.saved(bot))
    except Exception:
        return _Thought(None, None, traceback.format_exc())
