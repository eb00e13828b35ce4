"""A streamed game's bots and caretakers. They stay loaded and act on the reactor, so none misses a tick."""

import traceback
from collections.abc import Callable, Mapping
from typing import Any

from msgspec import Struct

from dragons_server.hosting.live_bots import levels_in_play, log_failure
from dragons_server.hosting.succession import CARETAKER_LEVEL
from dragons_server.hosting.table import Table
from shared.dice import Dice


class Reflexes:
    def __init__(
        self,
        table: Table,
        memories: Mapping[int, bytes],
        view: Callable[[int], Struct | None],
        command: Callable[[int, Struct], None],
    ) -> None:
        """``view`` gives None for a seat that cannot act now."""
        self._table = table
        self._view, self._command = view, command
        self._saved, self._unloaded = dict(memories), dict(memories)
        self._bots: dict[tuple[int, str], Any] = {}
        """By seat and level. One that fails is dropped, so that the next beat makes a new one."""
        self._reported: set[int] = set()

    @property
    def memories(self) -> dict[int, bytes]:
        """The bots'. A caretaker's lasts only as long as its charge."""
        for (seat, level), bot in list(self._bots.items()):
            if level != CARETAKER_LEVEL:
                try:
                    self._saved[seat] = self._table.services.bots.saved(bot)
                except Exception:
                    self._drop(seat, level)
        return self._saved

    def beat(self) -> None:
        """All see the same moment: no command is given until the last has thought."""
        places = levels_in_play(self._table.record).items()
        self._bots = {place: bot for place, bot in self._bots.items() if place in places}
        for seat, command in [(seat, self._ask(seat, level)) for seat, level in places]:
            if command is not None:
                self._command(seat, command)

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
        return services.bots.new(game, level, Dice.seeded(services.new_seed(), seat))

    def _drop(self, seat: int, level: str) -> None:
        self._bots.pop((seat, level), None)
        if seat not in self._reported:
            self._reported.add(seat)
            log_failure(self._table, seat, traceback.format_exc())
