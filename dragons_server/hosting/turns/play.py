"""A turn game under way: plans come in, the barrier closes, the turn is resolved, stored, and then shown."""

from collections.abc import Collection, Mapping
from functools import partial
from typing import Self

from msgspec.structs import replace
from twisted.logger import Logger

from dragons_server.games.interface import AnyTurnGame
from dragons_server.hosting import succession
from dragons_server.hosting.stored import keeping
from dragons_server.hosting.table import Guest, Table
from dragons_server.hosting.turns import closing, views, work
from dragons_server.hosting.turns.barrier import Barrier, Phase, Planner
from dragons_server.hosting.turns.battles import Battles
from dragons_server.hosting.turns.foresight import Foresight
from dragons_server.hosting.turns.plans import Plans
from dragons_server.hosting.turns.scouting import Scouted, scouted_again
from dragons_server.hosting.turns.thinking import Thinking
from dragons_server.hosting.turns.work import Turn
from dragons_server.scheduling.countdown import Countdown
from dragons_server.scheduling.executor import launch
from dragons_server.store.database import StoreFault
from dragons_server.store.records import ClosedTurn, GameRecord, PlanRecord
from shared.games.outcome import Outcome
from shared.protocol.codes import Happening
from shared.protocol.errors import Code, Refusal
from shared.protocol.messages import LastCall, Notice, Ok, TurnView
from shared.protocol.requests import Fight, UploadPlan

LAST_MARK_SECONDS = 0.1
"""The lobby with the last ready mark is held back so long, as the next turn's mostly makes it needless."""

_log = Logger()


class TurnPlay:
    def __init__(
        self,
        table: Table,
        game: AnyTurnGame,
        turn: Turn,
        plans: Mapping[int, PlanRecord],
        scouted: Mapping[int, Scouted],
        seconds_left: float | None,
        closed: ClosedTurn | None = None,
    ) -> None:
        self._table = table
        self._services = table.services
        self._game = game
        self._barrier = Barrier(
            table.services.clock,
            table.record.options,
            paused=table.pause is not None,
            planners=self._planners,
            at_last_call=partial(views.send_last_call, table),
            at_close=self._resolve_when_quiet,
            at_checkpoint=lambda: launch(self.store_progress()),
        )
        self._foresight = Foresight(table, game, self._if_closed_now)
        self._last_mark = Countdown(table.services.clock, table.changed)
        self._marks: set[int] = set()
        """The seats that were ready when an upload last changed that."""
        self._uploading = 0
        self._busy_bots: set[int] = set()
        self._resolving = False
        self._notice: Notice | None = None
        self._open(turn, plans, scouted, seconds_left, closed)

    @classmethod
    async def begin(cls, table: Table, game: AnyTurnGame, record: GameRecord) -> None:
        """Starts the game of ``record``. The caller holds the table's lock."""
        services = table.services
        turn = await services.turns.run(work.first_turn, game, services.bots, record, services.new_seed())
        record = replace(record, state_version=game.state_version)
        await _store(table, record, turn, attending=record.human_seats())
        table.attendance.excuse_the_absent(record)
        table.play = play = cls(table, game, turn, {}, {}, None)
        play._show_turn()

    @classmethod
    async def reopened(cls, table: Table, game: AnyTurnGame) -> Self:
        """The game at its last stored turn, with every acknowledged plan."""
        services, record = table.services, table.record
        stored = await services.disk.run(services.store.turn, table.id, record.turn)
        plans = await services.disk.run(services.store.plans, table.id, record.turn)
        seconds_left = await services.disk.run(services.store.countdown, table.id, record.turn)
        turn = await services.turns.run(work.reopened_turn, game, record, stored)
        scouted = await services.turns.run(scouted_again, game, turn, plans) if game.steps else {}
        closed = await services.disk.run(services.store.closed_turn, table.id, record.turn)
        play = cls(table, game, turn, plans, scouted, seconds_left, closed)
        if closed is None:
            play._thinking.begin()
        return play

    @property
    def failed(self) -> bool:
        return self._notice is not None

    @property
    def turn(self) -> int:
        return self._table.record.turn

    @property
    def seconds_left(self) -> float | None:
        left = self._battles.seconds_left if self._battles.closed else self._barrier.seconds_left
        return None if left is None or self.outcome else round(left, 3)

    @property
    def outcome(self) -> Outcome | None:
        return self._turn.outcome

    def is_ready(self, seat: int) -> bool:
        return self._plans.of(seat).ready

    async def admit(self, guest: Guest) -> None:
        table = self._table
        seat = table.record.seat_of(guest.account.id)
        log = await views.joiners_log(table, seat)
        # A finished game is put away when its last guest goes, which may have happened during the read.
        table.play = self
        if not (self.outcome or self._battles.closed):
            self._barrier.make_room_for_planners()
        table.add(guest)
        guest.send(self.view(seat, log))
        if seat is not None and (findings := self._plans.findings(seat)):
            views.reveal(table, seat, findings)
        self._battles.show(seat, guest)
        if self._notice:
            guest.send(self._notice)
        if self._barrier.phase is Phase.LAST_CALL and seat is not None:
            guest.send(LastCall(game_id=table.id, turn=table.record.turn))

    def follow_table(self) -> None:
        self._last_mark.stop()
        self._barrier.follow(self._table.record.options, paused=self._table.pause is not None)
        if self._table.pause:
            self._plans.forget_finals()
        self._battles.follow_table()
        if self._battles.closed:
            self._resolve_when_quiet()
        self._review_foresight()

    def forget_failure(self) -> None:
        self._notice = None

    async def store_progress(self) -> None:
        table, services = self._table, self._services
        try:
            if self._battles.closed:
                return await self._battles.store_clocks()
            await services.disk.run(
                services.store.save_countdown, table.id, table.record.turn, self.seconds_left
            )
        except StoreFault as fault:
            _log.warn(
                "The countdown of game {game_id} was not stored: {fault}", game_id=table.id, fault=fault
            )

    def stop(self) -> None:
        self._barrier.stop()
        self._thinking.stop()
        self._foresight.forget()
        self._last_mark.stop()
        self._battles.stop()

    async def fight(self, seat: int, request: Fight) -> None:
        """The caller holds the lock."""
        await self._battles.fight(seat, request)

    def hurry(self) -> None:
        self._barrier.hurry()

    def view(self, seat: int | None, log: views.Log) -> TurnView:
        return views.turn_view(self._table, self._turn, self._plans, seat, log, self.seconds_left)

    async def upload(self, seat: int, upload: UploadPlan) -> Ok:
        """A plan that is let in here is part of its turn, however long it takes to check and store."""
        self._check_turn(upload.turn)
        self._uploading += 1
        try:
            answer = await self._plans.accept(seat, upload)
            self._follow_marks()
            return answer
        finally:
            self._uploading -= 1
            if not self._uploading:
                self._barrier.review()
                self._resolve_when_quiet()

    def _follow_marks(self) -> None:
        """Marks that were stored together are announced together."""
        if self._marks == (marks := self._plans.ready_seats()):
            return
        self._marks = marks
        if not closing.deciding(self._table.record, self._plans):
            self._barrier.end_deciding()
        if self._barrier.is_ended_by(self._planners()):
            self._last_mark.run(LAST_MARK_SECONDS)
            self._barrier.review()
        else:
            self._table.changed()

    def _foresee(self, seat: int, plan: PlanRecord) -> None:
        """The turn is resolved while the plan that will close it is being stored."""
        alone = self._uploading == 1 and self._thinking.finished
        if plan.ready and alone and self._barrier.is_ended_by(self._planners(also_ready=seat)):
            self._foresight.begin(self._turn.stored.world, self._closed_turn({seat: plan}))

    def _check_turn(self, turn: int) -> None:
        now = self._table.record.turn
        if self.outcome:
            raise Refusal(Code.TURN_OVER, "The game is over, so the plan was not kept.")
        if not 1 <= turn <= now:
            raise Refusal(Code.WRONG_TURN, f"The plan is for turn {turn}, but this is turn {now}.")
        if turn < now or self._barrier.phase is Phase.CLOSED:
            raise Refusal(
                Code.TURN_OVER, f"The plan for turn {turn} came too late and was not kept: that turn is over."
            )

    def _planners(self, also_ready: int | None = None) -> list[Planner]:
        return closing.planners(self._table, self._plans, also_ready)

    def _closed_turn(self, coming: Mapping[int, PlanRecord]) -> ClosedTurn:
        return closing.closed_turn(self._table, self._plans, self._thinking, coming)

    def _open(
        self,
        turn: Turn,
        plans: Mapping[int, PlanRecord],
        scouted: Mapping[int, Scouted],
        seconds_left: float | None = None,
        closed: ClosedTurn | None = None,
    ) -> None:
        self._turn = turn
        self._foresight.forget()
        key, reveal = (self._table.id, self.turn), partial(views.reveal, self._table)
        self._plans = Plans(self._services, self._game, key, turn, plans, scouted, reveal, self._foresee)
        self._marks = self._plans.ready_seats()
        self._thinking = Thinking(self._table, self._game, turn, self._busy_bots, self._resolve_when_quiet)
        self._battles = Battles(self._table, self._game, closed, self._resolve_when_quiet)
        if turn.outcome is None and closed is None:
            self._barrier.open(seconds_left, deciding=closing.deciding(self._table.record, self._plans))

    def _show_turn(self) -> None:
        table = self._table
        table.changed(self._opening_view)
        for number, each in enumerate(table.record.seats):
            if each.caretaker_since == table.record.turn and not self.outcome:
                table.tell(Happening.CARETAKER, number)
        self._thinking.begin()

    def _opening_view(self, seat: int | None) -> TurnView:
        stored = self._turn.stored
        return self.view(seat, {self.turn: stored.public_events if seat is None else stored.events[seat]})

    def _resolve_when_quiet(self) -> None:
        if self._is_due() and not self._resolving:
            self._resolving = True
            launch(self._resolve())
        self._review_foresight()

    def _review_foresight(self) -> None:
        if self._table.pause:
            self._foresight.forget()
        elif self._barrier.phase is Phase.PLANNING:
            self._foresight.review(self._planners(), self._barrier.seconds_left)

    def _if_closed_now(self) -> tuple[bytes, ClosedTurn] | None:
        if self._barrier.phase is Phase.PLANNING and self._thinking.finished and not self._uploading:
            return self._turn.stored.world, self._closed_turn({})
        return None

    def _is_due(self) -> bool:
        if self.outcome:
            return False
        if self._battles.closed:
            return not (self._battles.waiting or self.failed)
        return self._barrier.phase is Phase.CLOSED and not self._uploading and not self._thinking.awaited

    async def _resolve(self) -> None:
        async with self._table.lock:
            try:
                # A takeover that held the lock may have opened the turn again.
                turn = await self._stored_next_turn() if self._is_due() else None
            except Exception as error:
                turn = None
                self._pause_for(error)
            self._resolving = False
            if turn is not None:
                self._open(turn, {}, {})
                self._show_turn()

    async def _stored_next_turn(self) -> Turn | None:
        """None while a battle by hand waits."""
        table, closed = self._table, self._battles.closed or self._closed_turn({})
        result = await self._foresight.next_turn(self._turn.stored.world, closed)
        if not isinstance(result, Turn):
            await self._battles.wait_for(result, closed)
            return None
        attending = {*closed.attending, *table.attendance.seats_here(table.record)}
        await _store(table, table.record, result, attending)
        return result

    def _pause_for(self, error: Exception) -> None:
        table, turn = self._table, self._table.record.turn
        _log.failure("Game {game_id} is paused at turn {turn}", game_id=table.id, turn=turn)
        self._notice = keeping.failure_notice(table, error, turn)
        if not self._battles.closed:
            self._barrier.open()
        table.changed()
        for _, guest in table.guests():
            guest.send(self._notice)


async def _store(table: Table, record: GameRecord, turn: Turn, attending: Collection[int]) -> None:
    out = [sight.out for sight in turn.sights]
    record = succession.after_turn(
        keeping.advanced(table, record, record.turn + 1, out, turn.outcome), attending
    )
    await keeping.keep(table, table.services.store.add_turn, record, turn.stored, turn.outcome)
