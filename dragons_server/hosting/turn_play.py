"""A turn game under way: plans come in, the barrier closes, the turn is resolved, stored, and then shown."""

from collections.abc import Mapping
from typing import Self

from msgspec import Raw
from msgspec.structs import replace
from twisted.logger import Logger

from dragons_server.hosting import turn_work
from dragons_server.hosting.barrier import Barrier, Phase, Planner
from dragons_server.hosting.executor import launch
from dragons_server.hosting.plans import Plans
from dragons_server.hosting.services import Services
from dragons_server.hosting.table import Guest, Table
from dragons_server.hosting.turn_work import Thought, Turn
from dragons_server.store.database import StoreFault
from dragons_server.store.records import GameRecord, PlanRecord
from shared.games.declaration import Outcome
from shared.protocol.errors import Code, Refusal
from shared.protocol.limits import LOG_TURNS
from shared.protocol.messages import (
    PAUSED_BY_ERROR,
    GameState,
    LastCall,
    Notice,
    Ok,
    Pause,
    TurnLog,
    TurnView,
)
from shared.protocol.requests import UploadPlan

_log = Logger()


class TurnPlay:
    def __init__(self, table: Table, services: Services, turn: Turn, plans: Mapping[int, PlanRecord]) -> None:
        self._table = table
        self._services = services
        self._game = services.games[table.record.game]
        self._barrier = Barrier(
            services.clock,
            table.record.options,
            planners=self._planners,
            at_last_call=self._send_last_call,
            at_close=self._resolve_when_quiet,
        )
        self._uploading = 0
        self._resolving = False
        self._notice: Notice | None = None
        self._open(turn, plans)

    @classmethod
    async def begin(cls, table: Table, services: Services, record: GameRecord) -> None:
        """Starts the game of ``record``. The caller holds the table's lock."""
        game = services.games[record.game]
        turn = await services.turns.run(
            turn_work.first_turn, game, services.bots, record, services.new_seed()
        )
        await _store(table, services, replace(record, state_version=game.state_version), turn)
        table.play = play = cls(table, services, turn, {})
        play.attendance_changed()
        play._show_turn()

    @classmethod
    async def reopened(cls, table: Table, services: Services) -> Self:
        """The game at its last stored turn, with every acknowledged plan."""
        stored = await services.disk.run(services.store.turn, table.id, table.record.turn)
        plans = await services.disk.run(services.store.plans, table.id, table.record.turn)
        turn = await services.turns.run(turn_work.reopened_turn, services.games[table.record.game], stored)
        play = cls(table, services, turn, plans)
        launch(play._let_bots_think())
        return play

    @property
    def pause(self) -> Pause | None:
        return self._barrier.pause

    @property
    def seconds_left(self) -> float | None:
        left = self._barrier.seconds_left
        return None if left is None or self.outcome else round(left, 3)

    @property
    def outcome(self) -> Outcome | None:
        return self._turn.outcome

    @property
    def out(self) -> list[bool]:
        return [sight.out for sight in self._turn.sights]

    def is_ready(self, seat: int) -> bool:
        return self._plans.of(seat).ready

    async def admit(self, guest: Guest, seat: int) -> None:
        table, services = self._table, self._services
        log = await services.disk.run(
            services.store.events, table.id, seat, table.record.turn - LOG_TURNS + 1
        )
        # A finished game is put away when its last guest goes, which may have happened during the read.
        table.play = self
        table.add(guest)
        guest.send(self._view(seat, log))
        if self._notice:
            guest.send(self._notice)
        if self._barrier.phase is Phase.LAST_CALL:
            guest.send(LastCall(game_id=table.id, turn=table.record.turn))

    def attendance_changed(self) -> None:
        if not self._table.attended and self.pause is None:
            self._barrier.hold(Pause.UNATTENDED)
            self._plans.forget_finals()
        elif self._table.attended and self.pause is Pause.UNATTENDED:
            self._barrier.resume()
        self._barrier.review()

    def player_came_in(self) -> None:
        others_were_planning = len(self._planners()) > 1
        if not others_were_planning:
            self._barrier.open()

    def retry(self) -> None:
        self._notice = None
        self._barrier.resume()
        self.attendance_changed()
        self._table.announce()

    async def upload(self, seat: int, upload: UploadPlan) -> Ok:
        """A plan that is let in here is part of its turn, however long it takes to check and store."""
        self._check_turn(upload.turn)
        was_ready = self.is_ready(seat)
        self._uploading += 1
        try:
            answer = await self._plans.accept(seat, upload)
            if self.is_ready(seat) != was_ready:
                self._table.announce()
            return answer
        finally:
            self._uploading -= 1
            if not self._uploading:
                self._barrier.review()
                self._resolve_when_quiet()

    def _check_turn(self, turn: int) -> None:
        now = self._table.record.turn
        if self.outcome:
            raise Refusal(Code.TURN_OVER, "The game is over, so the plan was not kept.")
        if not 1 <= turn <= now:
            raise Refusal(Code.WRONG_TURN, f"The plan is for turn {turn}, but this is turn {now}.")
        if turn < now or self._barrier.phase is Phase.CLOSED:
            raise Refusal(
                Code.TURN_OVER, f"The plan for turn {turn} came too late and was not kept: its month is over."
            )

    def _planners(self) -> list[Planner]:
        return [
            Planner(self.is_ready(seat), self._plans.is_final(seat), self._table.absent_since(player))
            for seat, player in self._table.record.players().items()
            if not self._turn.sights[seat].out
        ]

    def _open(self, turn: Turn, plans: Mapping[int, PlanRecord]) -> None:
        self._turn = turn
        self._plans = Plans(self._services, self._game, turn, plans)
        self._thoughts: dict[int, Thought] | None = None
        if turn.outcome is None:
            self._barrier.open()

    def _show_turn(self) -> None:
        self._table.announce()
        for seat, guest in self._table.seated_guests():
            guest.send(self._view(seat, {self._table.record.turn: self._turn.stored.events[seat]}))
        launch(self._let_bots_think())

    def _view(self, seat: int, log: Mapping[int, bytes]) -> TurnView:
        plan = self._plans.of(seat)
        return TurnView(
            game_id=self._table.id,
            turn=self._table.record.turn,
            seat=seat,
            seconds_left=self.seconds_left,
            view=Raw(self._turn.sights[seat].view_json),
            plan=Raw(plan.plan),
            revision=plan.revision,
            ready=plan.ready,
            log=[TurnLog(turn, Raw(events)) for turn, events in log.items()],
        )

    def _send_last_call(self) -> None:
        for _, guest in self._table.seated_guests():
            guest.send(LastCall(game_id=self._table.id, turn=self._table.record.turn))

    async def _let_bots_think(self) -> None:
        if self.outcome:
            return
        levels = self._table.record.bot_levels()
        self._thoughts = await self._services.turns.run(
            turn_work.bot_thoughts, self._game, self._services.bots, levels, self._turn
        )
        for seat, thought in self._thoughts.items():
            if thought.failure:
                text = (
                    "The bot in seat {seat} of game {game_id} failed, and keeps its standing plan:\n{cause}"
                )
                _log.error(text, seat=seat, game_id=self._table.id, cause=thought.failure)
        self._resolve_when_quiet()

    def _resolve_when_quiet(self) -> None:
        if self._is_due() and not self._resolving:
            self._resolving = True
            launch(self._resolve())

    def _is_due(self) -> bool:
        return self._barrier.phase is Phase.CLOSED and not self._uploading and self._thoughts is not None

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
                self._open(turn, {})
                self._show_turn()

    async def _stored_next_turn(self) -> Turn:
        record = self._table.record
        bots = record.bot_levels()
        thoughts = {seat: thought for seat, thought in (self._thoughts or {}).items() if seat in bots}
        plans = [(thoughts.get(seat) or self._plans.of(seat)).plan for seat in range(len(record.seats))]
        memories = {seat: thought.memory for seat, thought in thoughts.items()}
        turn = await self._services.turns.run(
            turn_work.next_turn, self._game, self._turn.stored.world, plans, memories
        )
        await _store(self._table, self._services, record, turn)
        return turn

    def _pause_for(self, error: Exception) -> None:
        table, turn = self._table, self._table.record.turn
        _log.failure("Game {game_id} is paused at turn {turn}", game_id=table.id, turn=turn)
        cause = f"stored ({error})" if isinstance(error, StoreFault) else "resolved (see the server's log)"
        self._notice = Notice(
            game_id=table.id,
            code=PAUSED_BY_ERROR,
            message=f"Turn {turn} could not be {cause}. The game is paused, and nothing is lost.",
        )
        self._barrier.hold(Pause.ERROR)
        self._barrier.open()
        self._plans.forget_finals()
        table.announce()
        for _, guest in table.seated_guests():
            guest.send(self._notice)


async def _store(table: Table, services: Services, record: GameRecord, turn: Turn) -> None:
    record = replace(
        record, turn=record.turn + 1, state=GameState.OVER if turn.outcome else GameState.RUNNING
    )
    await services.disk.run(services.store.add_turn, table.id, record, turn.stored)
    table.record = record
