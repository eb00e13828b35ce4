"""Stores a live game behind its play: it knows what is not yet on the disk, and when that is due."""

from collections.abc import Callable, Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from dragons_server.games.interface import AnyLiveGame
from dragons_server.hosting.live import reel
from dragons_server.hosting.live.absences import Absences
from dragons_server.hosting.live.world import LiveWorld
from dragons_server.hosting.stored import keeping
from dragons_server.hosting.table import Table
from dragons_server.store.records import TurnRecord

STORE_SECONDS = 3
"""How often a running game is stored, whatever its pace, and so the most that a crash takes back."""


class Recorder:
    def __init__(
        self, table: Table, game: AnyLiveGame, world: LiveWorld, memories: Callable[[], Mapping[int, bytes]]
    ) -> None:
        self._table, self._game, self._world, self._memories = table, game, world, memories
        self._reel = reel.Reel(table.record.turn, self._picture, self._glimpse if game.stream else None)
        self._absences = Absences(table)
        self._beat_seconds = world.tick_seconds / game.bot_beats
        self._unstored_seconds = 0.0

    def note(self, happenings: Sequence[Struct]) -> bool:
        """The world has changed. Returns whether that must be stored now."""
        self._reel.note(happenings)
        fell = self._world.out != [seat.out for seat in self._table.record.seats]
        return bool(self._world.outcome) or fell or self._next_beat_is_too_late

    def beat(self) -> bool:
        """One beat has been played. Returns whether it is time to store."""
        self._reel.wind(self._beat_seconds)
        self._absences.count(self._beat_seconds)
        self._unstored_seconds += self._beat_seconds
        return self._next_beat_is_too_late or bool(self._absences.due())

    async def store(self) -> None:
        """With any caretakers that are due. The caller holds the table's lock."""
        table, world = self._table, self._world
        self._unstored_seconds = 0
        frames = self._reel.unstored()
        if frames or self._absences.due():
            last = max(frames, default=table.record.turn)
            record = keeping.advanced(table, table.record, last, world.out, world.outcome)
            record = self._absences.minded(replace(record, tick=world.tick), world.tick)
            await keeping.keep(table, table.services.store.add_frames, record, frames, world.outcome)
            self._reel.mark_stored(frames)

    @property
    def _next_beat_is_too_late(self) -> bool:
        """To store what has changed. At the slowest pace that is always so."""
        return self._unstored_seconds + self._beat_seconds > STORE_SECONDS

    def _picture(self, happenings: Sequence[Struct]) -> TurnRecord:
        packed, seats = self._world.packed(), len(self._world.out)
        return reel.frame(self._game, seats, packed, self._memories(), happenings, self._reel.film)

    def _glimpse(self) -> Struct:
        assert self._game.stream is not None
        return self._game.stream.brief(self._world.watchers_view(True))
