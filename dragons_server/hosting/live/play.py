"""A live game under way: commands are applied as they arrive, and shown at once. Storing follows behind.

A streamed game shows them with its next tick instead.
Only the ending waits for the disk. Nothing that a command does takes the table's lock.
"""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from enum import Enum, auto
from typing import Self

from msgspec import Raw, Struct, json, msgpack
from msgspec.structs import replace
from twisted.logger import Logger

from dragons_server.games.interface import AnyLiveGame
from dragons_server.hosting.live import reel
from dragons_server.hosting.live.bots import Reflexes, Thinkers
from dragons_server.hosting.live.recorder import Recorder
from dragons_server.hosting.live.states import LiveStates
from dragons_server.hosting.live.world import LiveWorld
from dragons_server.hosting.opening import first_world
from dragons_server.hosting.stored import keeping
from dragons_server.hosting.table import Guest, Table
from dragons_server.scheduling.allowance import Allowance
from dragons_server.scheduling.countdown import Countdown
from dragons_server.scheduling.executor import launch
from dragons_server.scheduling.pulse import Pulse
from dragons_server.store.records import GameRecord, TurnRecord
from shared.games.outcome import Outcome
from shared.games.rejections import Refused
from shared.protocol import refusals
from shared.protocol.codec import decode_command
from shared.protocol.codes import Happening
from shared.protocol.errors import Code, Refusal
from shared.protocol.messages import GameState, Notice

COUNT_IN_SECONDS = 3
COUNT_IN_TICKS = 3
"""A count-in lasts whichever of the two is shorter, but a streamed game's always the seconds."""
MADE_UP_SECONDS = 0.25
"""A streamed game makes up for a stall as long as this, so that its ticks keep step with clients' clocks."""

_log = Logger()


class _Phase(Enum):
    STANDING = auto()
    COUNTING_IN = auto()
    RUNNING = auto()
    DELETED = auto()


class LivePlay:
    def __init__(self, table: Table, game: AnyLiveGame, stored: TurnRecord) -> None:
        clock, record = table.services.clock, table.record
        self._table = table
        self._game = game
        self._decoder = json.Decoder(game.command_type)
        self._world = LiveWorld(game, stored.world, record.tick, len(record.seats))
        self._states = LiveStates(table, game, self._world)
        bots = Reflexes if game.stream else Thinkers
        self._bots = bots(table, stored.bot_memories, self._bots_view, self._obey_bot)
        self._recorder = Recorder(table, game, self._world, self._bots.memories)
        self._allowances: dict[int, Allowance] = defaultdict(lambda: Allowance(clock, game.commands_a_second))
        self._phase = _Phase.STANDING
        self._count_in = Countdown(clock, self._run)
        made_up = MADE_UP_SECONDS if game.stream else 0
        self._pulse = Pulse(clock, self._world.tick_seconds / game.bot_beats, self._beat, made_up)
        self._beats = 0
        self._showing = Countdown(clock, self._show)
        self._untold: list[Struct] | None = None
        """None while everyone has been shown the game as it is."""
        self._store_is_queued = False
        self._notice: Notice | None = None
        self._bot_seats = set(record.bot_levels())
        self._muster()

    @classmethod
    async def begin(cls, table: Table, game: AnyLiveGame, record: GameRecord) -> None:
        """Starts the game of ``record``. The caller holds the table's lock."""
        services, seats = table.services, len(record.seats)
        world, memories = await services.turns.run(
            first_world, game, services.bots, record, services.new_seed()
        )
        first = reel.frame(game, seats, msgpack.encode(world), memories, [])
        record = replace(record, state_version=game.state_version, tick=1)
        record = keeping.advanced(table, record, 1, [False] * seats, None)
        await keeping.keep(table, services.store.add_turn, record, first, None)
        table.attendance.excuse_the_absent(record)
        table.play = play = cls(table, game, first)
        table.changed()
        play._show()

    @classmethod
    async def reopened(cls, table: Table, game: AnyLiveGame) -> Self:
        """The game at its last stored frame."""
        services = table.services
        return cls(table, game, await services.disk.run(services.store.turn, table.id, table.record.turn))

    @property
    def failed(self) -> bool:
        return self._notice is not None

    @property
    def turn(self) -> int:
        return self._world.visible_tick

    @property
    def seconds_left(self) -> None:
        return None

    @property
    def outcome(self) -> Outcome | None:
        return self._world.outcome if self._table.record.state is GameState.OVER else None

    def is_ready(self, seat: int) -> bool:
        return False

    async def admit(self, guest: Guest) -> None:
        table = self._table
        self._relieve_bots()
        if self._muster():
            # Everyone must have the lobby with a new seat before a view with it.
            table.add(guest)
        self._show()
        # A finished game is put away when its last guest goes, which may have happened during a wait.
        table.play = self
        table.add(guest)
        self._states.send_first(guest, self._count_in.seconds_left or 0)
        if self._notice:
            guest.send(self._notice)

    def follow_table(self) -> None:
        self._bot_seats.update(self._table.record.bot_levels())
        may_run = self._table.pause is None and self._world.outcome is None
        if may_run and self._phase is _Phase.STANDING:
            self._phase = _Phase.COUNTING_IN
            brisk = min(COUNT_IN_SECONDS, COUNT_IN_TICKS * self._world.tick_seconds)
            self._count_in.run(COUNT_IN_SECONDS if self._game.stream else brisk)
            self._show_soon([])
        elif not may_run and self._phase in (_Phase.COUNTING_IN, _Phase.RUNNING):
            self._stand()
            self._store_soon()
            if self._game.stream:
                # No tick will come to show the commands since the last.
                self._show_soon([])

    def forget_failure(self) -> None:
        if self._notice:
            self._notice = None
            self._store_soon()

    async def store_progress(self) -> None:
        """The caller holds the table's lock."""
        table, before = self._table, self._table.record
        if self._phase is _Phase.DELETED or before.state is GameState.OVER:
            return
        try:
            await self._recorder.store()
        except Exception as error:
            self._pause_for(error)
            return
        if table.record.state is GameState.OVER:
            self._world.reveal()
            self._notice = None
            table.changed()
            self._show_now()
        elif table.record.seats != before.seats:
            table.changed()
            for number, seat in enumerate(table.record.seats):
                if seat.caretaker_since and not before.seats[number].caretaker_since:
                    table.tell(Happening.CARETAKER, number)

    def stop(self) -> None:
        self._stand()
        self._showing.stop()
        self._phase = _Phase.DELETED

    def command(self, seat: int, raw: Raw) -> None:
        """Raises Refusal, and then nothing has changed."""
        if not self._allowances[seat].take():
            raise Refusal(Code.TOO_FAST, refusals.TOO_FAST)
        command = decode_command(self._decoder, bytes(raw))
        if self._world.outcome:
            raise Refusal(Code.REFUSED, refusals.OVER)
        if self._phase is not _Phase.RUNNING:
            counting = self._phase is _Phase.COUNTING_IN
            raise Refusal(Code.REFUSED, refusals.COUNTING_IN if counting else refusals.PAUSED)
        try:
            self._note(self._world.apply(seat, command))
        except Refused as refused:
            raise Refusal(Code.REFUSED, refused.reason) from None
        except Exception as error:
            self._pause_for(error)
            raise Refusal(Code.SERVER_FAULT, refusals.REQUEST_FAILED) from None

    def _muster(self) -> bool:
        """Gives the world the seats that only the record has, if any. A latecomer's is stored there first."""
        table, world = self._table, self._world
        late = table.record.seats[len(world.out) :]
        if late and world.outcome:
            # The game ended as the seat was being stored, so its player only watches.
            table.record = replace(table.record, seats=table.record.seats[: len(world.out)])
        elif late:
            self._note([each for seat in late for each in world.enlist(seat.team)])
            self._store_soon()
        return bool(late)

    def _relieve_bots(self) -> None:
        """Of those whose seats players have taken."""
        taken = self._bot_seats.intersection(self._table.record.human_seats())
        self._bot_seats -= taken
        if taken and self._game.latecomers and not self._world.outcome:
            self._note([each for seat in sorted(taken) for each in self._world.relieve(seat)])
            self._store_soon()

    def _run(self) -> None:
        self._phase = _Phase.RUNNING
        self._pulse.start()
        self._show_soon([])

    def _stand(self) -> None:
        self._phase = _Phase.STANDING
        self._count_in.stand_at(None)
        self._pulse.stop()

    def _beat(self) -> None:
        self._beats += 1
        try:
            if self._beats % self._game.bot_beats == 0:
                self._note(self._world.advance())
                if self._game.stream:
                    self._show_now()
            store_is_due = self._recorder.beat()
        except Exception as error:
            self._pause_for(error)
            return
        if store_is_due:
            self._store_soon()
        self._bots.beat()

    def _bots_view(self, seat: int) -> Struct | None:
        if self._phase is not _Phase.RUNNING or self._world.out[seat]:
            return None
        try:
            return self._world.view(seat)
        except Exception as error:
            self._pause_for(error)
            return None

    def _obey_bot(self, seat: int, command: Struct) -> None:
        if self._phase is _Phase.RUNNING:
            try:
                with suppress(Refused):
                    self._note(self._world.apply(seat, command))
            except Exception as error:
                self._pause_for(error)

    def _note(self, happenings: Sequence[Struct]) -> None:
        store_is_due = self._recorder.note(happenings)
        if self._game.stream is None:
            self._show_soon(happenings)
        elif happenings:
            self._untold = [*(self._untold or ()), *happenings]
        if self._world.outcome:
            self._stand()
        if store_is_due:
            self._store_soon()

    def _show_soon(self, happenings: Sequence[Struct]) -> None:
        """Commands that arrive together are shown together, so a burst costs one round of views."""
        if self._untold is None or self._game.stream:
            self._showing.run(0)
        self._untold = [*(self._untold or ()), *happenings]

    def _show_now(self) -> None:
        self._untold = self._untold or []
        self._show()

    def _show(self) -> None:
        self._showing.stop()
        if self._untold is None or (self._world.outcome and not self.outcome):
            return
        happenings, self._untold = self._untold, None
        try:
            self._states.send_all(happenings, self._count_in.seconds_left or 0)
        except Exception as error:
            self._pause_for(error)

    def _store_soon(self) -> None:
        if not self._store_is_queued:
            self._store_is_queued = True
            launch(self._store_in_turn())

    async def _store_in_turn(self) -> None:
        async with self._table.lock:
            self._store_is_queued = False
            await self.store_progress()

    def _pause_for(self, error: Exception) -> None:
        table, tick = self._table, self._world.tick
        _log.failure("Game {game_id} is paused at tick {tick}", game_id=table.id, tick=tick)
        if self._notice is None:
            self._notice = notice = keeping.failure_notice(table, error, turn=None)
            table.changed()
            for _, guest in table.guests():
                guest.send(notice)
