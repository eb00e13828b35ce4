"""A turn game under way: plans come in, the barrier closes, the turn is resolved, stored, and then shown."""

from collections.abc import Collection, Mapping
from typing import Self

from msgspec import Raw
from msgspec.structs import replace
from twisted.logger import Logger

from dragons_server.games.interface import AnyTurnGame
from dragons_server.hosting import keeping, succession, turn_work
from dragons_server.hosting.attendance import is_slow
from dragons_server.hosting.barrier import Barrier, Phase, Planner
from dragons_server.hosting.battles import Battles, with_clocks
from dragons_server.hosting.countdown import Countdown
from dragons_server.hosting.executor import launch
from dragons_server.hosting.foresight import Foresight
from dragons_server.hosting.plans import Plans
from dragons_server.hosting.scouting import Scouted, scouted_again
from dragons_server.hosting.table import Guest, Table
from dragons_server.hosting.thinking import Thinking
from dragons_server.hosting.turn_work import Turn
from dragons_server.store.database import StoreFault
from dragons_server.store.records import ClosedTurn, GameRecord, PlanRecord
from shared.games.declaration import Outcome
from shared.protocol.errors import Code, Refusal
from shared.protocol.limits import LOG_TURNS
from shared.protocol.messages import (
    Happening,
    LastCall,
    Notice,
    Ok,
    Revealed,
    TurnLog,
    TurnView,
)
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
            at_last_call=self._send_last_call,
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
        turn = await services.turns.run(
            turn_work.first_turn, game, services.bots, record, services.new_seed()
        )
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
        turn = await services.turns.run(turn_work.reopened_turn, game, record, stored)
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
        table, services = self._table, self._services
        seat = table.record.seat_of(guest.account.id)
        log = await services.disk.run(
            services.store.events, table.id, seat, table.record.turn - LOG_TURNS + 1
        )
        # A finished game is put away when its last guest goes, which may have happened during the read.
        table.play = self
        if not (self.outcome or self._battles.closed):
            self._barrier.make_room_for_planners()
        table.add(guest)
        guest.send(self._view(seat, log))
        if seat is not None and (findings := self._plans.findings(seat)):
            self._reveal(seat, findings)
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

    def view_of(self, seat: int, log: Mapping[int, bytes]) -> TurnView:
        return self._view(seat, log)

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
        if not self._deciding():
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
        record, attendance = self._table.record, self._table.attendance
        at_screens, ready = record.seats_at_screens(), {*self._plans.ready_seats(), also_ready}
        by_file = [
            Planner(seat in ready, final=True, absent_since=None, excused=True)
            for seat in record.file_seats()
            if not record.seats[seat].out
        ]
        return by_file + [
            Planner(
                ready=seat in ready,
                final=self._plans.is_final(seat) or seat not in at_screens,
                absent_since=attendance.absent_since(player.account_id),
                excused=attendance.is_excused(player.account_id),
                awaited=record.awaits_files,
            )
            for seat, player in record.players().items()
            if not record.seats[seat].out
            and (record.seats[seat].caretaker_since is None or is_slow(record.options))
        ]

    def _deciding(self) -> bool:
        """Whether a defeated player may be wondering which bot to take over."""
        record = self._table.record
        return any(
            succession.seats_to_take(record, seat) and not self.is_ready(seat) for seat in record.players()
        )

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
        key = self._table.id, self.turn
        self._plans = Plans(
            self._services, self._game, key, turn, plans, scouted, self._reveal, self._foresee
        )
        self._marks = self._plans.ready_seats()
        self._thinking = Thinking(self._table, self._game, turn, self._busy_bots, self._resolve_when_quiet)
        self._battles = Battles(self._table, self._game, closed, self._resolve_when_quiet)
        if turn.outcome is None and closed is None:
            self._barrier.open(seconds_left, deciding=self._deciding())

    def _show_turn(self) -> None:
        table = self._table
        table.changed(self._opening_view)
        for number, each in enumerate(table.record.seats):
            if each.caretaker_since == table.record.turn and not self.outcome:
                table.tell(Happening.CARETAKER, number)
        self._thinking.begin()

    def _opening_view(self, seat: int | None) -> TurnView:
        stored = self._turn.stored
        return self._view(seat, {self.turn: stored.public_events if seat is None else stored.events[seat]})

    def _view(self, seat: int | None, log: Mapping[int, bytes]) -> TurnView:
        record = self._table.record
        plan = PlanRecord(b"{}") if seat is None else self._plans.of(seat)
        if seat is None or (record.is_sidelined(seat) and record.options["full_sight"]):
            view = self._turn.watchers_view
        else:
            view = self._turn.sights[seat].view_json
        return TurnView(
            game_id=self._table.id,
            turn=record.turn,
            seat=seat,
            seconds_left=self.seconds_left,
            view=Raw(view),
            plan=Raw(plan.plan),
            revision=plan.revision,
            ready=plan.ready,
            log=[TurnLog(turn, Raw(events)) for turn, events in log.items()],
        )

    def _reveal(self, seat: int, findings: bytes) -> None:
        """To whoever has the seat now, who may not be the one who stepped."""
        for held, guest in self._table.guests():
            if held == seat:
                guest.send(Revealed(game_id=self._table.id, turn=self.turn, findings=Raw(findings)))

    def _send_last_call(self) -> None:
        for seat, guest in self._table.guests():
            if seat is not None:
                guest.send(LastCall(game_id=self._table.id, turn=self._table.record.turn))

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

    def _closed_turn(self, coming: Mapping[int, PlanRecord]) -> ClosedTurn:
        """As it will be once the ``coming`` plans are stored."""
        table, record = self._table, self._table.record
        senders = [seat for seat in record.players() if self._plans.was_sent(seat) or seat in coming]
        attending = {*senders, *table.attendance.seats_here(record)}
        bots = record.bot_levels()
        # A seat may have changed hands since its bot thought, and a player's own plan beats a caretaker's.
        thoughts = {
            seat: thought
            for seat, thought in self._thinking.thoughts().items()
            if seat in bots or (record.seats[seat].caretaker_since is not None and seat not in attending)
        }
        plans = [
            (thoughts.get(seat) or coming.get(seat) or self._plans.of(seat)).plan
            for seat in range(len(record.seats))
        ]
        memories = {seat: thought.memory for seat, thought in thoughts.items() if seat in bots}
        closed = ClosedTurn(plans=plans, bot_memories=memories, attending=tuple(sorted(attending)))
        return with_clocks(table, closed)

    def _pause_for(self, error: Exception) -> None:
        table, turn = self._table, self._table.record.turn
        _log.failure("Game {game_id} is paused at turn {turn}", game_id=table.id, turn=turn)
        self._notice = keeping.failure_notice(table, f"Turn {turn}", error)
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
