"""The battles that players fight by hand once a turn has closed. A move is stored, and only then shown.

Each player has ``battle_seconds`` for all of a turn's battles, and the turn waits for ``CLOCKS_A_TURN`` such
clocks at most. One who is in no battle learns only that the turn waits, and for how long it may.
"""

from collections.abc import Callable

from msgspec import DecodeError, Raw, json
from msgspec.structs import replace

from dragons_server.games.hand_move import HandMove
from dragons_server.games.interface import AnyTurnGame, Engagement
from dragons_server.hosting.table import RETRY_SECONDS, Guest, Table
from dragons_server.hosting.turns.barrier import CHECKPOINT_SECONDS
from dragons_server.scheduling.countdown import Countdown
from dragons_server.scheduling.executor import launch
from dragons_server.store.database import StoreFault
from dragons_server.store.records import ClosedTurn
from shared.protocol import refusals
from shared.protocol.errors import Code, Refusal, refusing_mistakes
from shared.protocol.limits import BATTLE_ABSENCE_SECONDS, CLOCKS_A_TURN
from shared.protocol.messages import Battle, OwnBattle
from shared.protocol.requests import Fight

NO_SUCH_BATTLE = "You are fighting no such battle by hand."


def able_seats(table: Table) -> list[int]:
    """Those whose players could fight by hand now. A shared screen has its curtain up."""
    record = table.record
    return [seat for seat in table.attendance.seats_here(record) if not record.shares_screen(seat)]


def with_clocks(table: Table, closed: ClosedTurn) -> ClosedTurn:
    seconds = float(table.record.options.get("battle_seconds", 0))
    clocks = dict.fromkeys(able_seats(table) if seconds else (), seconds)
    return replace(closed, clocks=clocks, seconds_left=CLOCKS_A_TURN * seconds)


class Battles:
    """Of one turn. Whoever awaits a method holds the table's lock."""

    def __init__(
        self, table: Table, game: AnyTurnGame, closed: ClosedTurn | None, at_end: Callable[[], None]
    ) -> None:
        """``at_end`` is called as each battle ends, for the turn to be resolved further."""
        self._table, self._services, self._game, self._at_end = table, table.services, game, at_end
        self.closed = closed
        """None until a battle has waited for a player. From then on the turn cannot open again."""
        self._battle: Engagement | None = None
        self._running_since: float | None = None
        self._absent_for = 0.0
        self._mover_is_here = True
        self._paused = table.pause is not None
        self._timer = Countdown(self._services.clock, lambda: launch(self._look_at_the_clock()))

    @property
    def waiting(self) -> bool:
        return self._battle is not None

    @property
    def seconds_left(self) -> float:
        assert self.closed
        return round(max(0.0, self.closed.seconds_left - self._elapsed), 3)

    async def wait_for(self, battle: Engagement, closed: ClosedTurn) -> None:
        """``battle`` is where the resolution of ``closed`` has stopped."""
        table, first = self._table, self.closed is None
        if first:
            await self._store(closed)
        self.closed, self._battle = closed, battle
        if first:
            table.changed()
        self._follow_mover()
        for seat, guest in table.guests():
            if first or seat in battle.seats:
                self.show(seat, guest)

    async def fight(self, seat: int, request: Fight) -> None:
        """Raises Refusal or StoreFault, and then nothing has changed."""
        battle = self._battle
        now = battle and (self._table.record.turn, battle.id)
        if battle is None or seat not in battle.hands or (request.turn, request.battle) != now:
            raise Refusal(Code.STALE_MOVE, NO_SUCH_BATTLE)
        if self._table.pause:
            raise Refusal(Code.WRONG_STATE, refusals.BATTLE_PAUSED)
        assert self._game.battles
        try:
            order = json.decode(request.move, type=self._game.battles.move_type | None)
        except DecodeError as error:
            raise Refusal(Code.BAD_MOVE, f"That is not a move: {error!s:.200}.") from None
        if order is not None and (seat, request.step) != (battle.mover, battle.step):
            raise Refusal(Code.STALE_MOVE, "It is not your move, or the battle has gone on since.")
        with refusing_mistakes(Code.BAD_MOVE):
            await self._make(HandMove(seat, None if order is None else json.encode(order)))

    def show(self, seat: int | None, guest: Guest) -> None:
        if self.closed is None:
            return
        battle, own = self._battle, None
        if battle and seat is not None and seat in battle.seats:
            own = OwnBattle(
                battle=battle.id,
                step=battle.step,
                mover=battle.mover,
                hands=list(battle.hands),
                clock=round(self._time_of(seat), 3),
                view=Raw(json.encode(battle.view())),
            )
        table = self._table
        guest.send(Battle(game_id=table.id, turn=table.record.turn, seconds_left=self.seconds_left, own=own))

    def follow_table(self) -> None:
        was_paused, self._paused = self._paused, self._table.pause is not None
        if self._battle:
            self._follow_mover()
            if was_paused != self._paused:
                self._show_to_fighters()

    async def store_clocks(self) -> None:
        self._charge()
        assert self.closed
        await self._store(self.closed)

    def stop(self) -> None:
        self._timer.stop()
        self._battle = self._running_since = None

    @property
    def _elapsed(self) -> float:
        return 0 if self._running_since is None else self._services.clock.seconds() - self._running_since

    def _time_of(self, seat: int) -> float:
        assert self.closed
        used = self._elapsed if self._battle and self._battle.mover == seat else 0
        return max(0.0, min(self.closed.clocks[seat] - used, self.seconds_left))

    def _charge(self) -> None:
        """Takes the time since the last charge from the mover's clock and the turn's."""
        if self.closed and self._battle and self._running_since is not None:
            mover, used = self._battle.mover, self._elapsed
            assert mover is not None
            clocks = self.closed.clocks | {mover: max(0.0, self.closed.clocks[mover] - used)}
            self.closed = replace(self.closed, clocks=clocks, seconds_left=self.seconds_left)
            self._absent_for += 0 if self._mover_is_here else used
            self._running_since = self._services.clock.seconds()

    def _patience(self) -> float:
        """How much longer the mover is waited for."""
        assert self._battle
        assert self._battle.mover is not None
        left = self._time_of(self._battle.mover)
        return left if self._mover_is_here else max(0.0, min(left, BATTLE_ABSENCE_SECONDS - self._absent_for))

    def _follow_mover(self) -> None:
        assert self._battle
        self._charge()
        self._mover_is_here = self._battle.mover in able_seats(self._table)
        if self._mover_is_here:
            self._absent_for = 0
        if self._table.pause:
            self._running_since = None
            self._timer.stop()
        else:
            self._running_since = self._services.clock.seconds()
            self._timer.run(min(self._patience(), CHECKPOINT_SECONDS))

    async def _look_at_the_clock(self) -> None:
        async with self._table.lock:
            if self._battle is None or self._battle.mover is None or self._table.pause:
                return
            self._charge()
            try:
                if self._patience() < 0.001:
                    await self._make(HandMove(self._battle.mover, None, for_good=True))
                else:
                    await self.store_clocks()
                    self._follow_mover()
            except StoreFault:
                self._timer.run(RETRY_SECONDS)

    async def _make(self, move: HandMove) -> None:
        assert self._battle
        later = self._battle.after(move)
        self._charge()
        assert self.closed
        moves = (*self.closed.moves, move)
        await self._store(replace(self.closed, moves=moves))
        self._charge()
        self.closed = replace(self.closed, moves=moves)
        self._battle, self._running_since, self._absent_for = later, None, 0
        self._show_to_fighters()
        if later.mover is None:
            self.stop()
            self._at_end()
        else:
            self._follow_mover()

    def _show_to_fighters(self) -> None:
        for seat, guest in self._table.guests():
            if self._battle and seat in self._battle.seats:
                self.show(seat, guest)

    async def _store(self, closed: ClosedTurn) -> None:
        table, services = self._table, self._services
        await services.disk.run(services.store.save_closed_turn, table.id, table.record.turn, closed)
