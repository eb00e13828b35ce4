"""What each guest of a live game is sent. Those who share a seat, or have none, share a state."""

from collections import deque
from collections.abc import Collection, Sequence
from itertools import groupby
from typing import NamedTuple
from weakref import WeakKeyDictionary

from msgspec import Raw, Struct, json
from msgspec.structs import replace

from dragons_server.games.interface import AnyLiveGame
from dragons_server.hosting.live.world import LiveWorld
from dragons_server.hosting.table import Guest, Table
from shared.protocol.limits import LOG_HAPPENINGS
from shared.protocol.messages import LiveState, TurnLog


class _Annal(NamedTuple):
    tick: int
    happening: Struct
    bots: Collection[int]
    """The seats that were bots' then."""


class LiveStates:
    def __init__(self, table: Table, game: AnyLiveGame, world: LiveWorld) -> None:
        self._table, self._game, self._world = table, game, world
        self._briefed: WeakKeyDictionary[Guest, int | None] = WeakKeyDictionary()
        """The seat for which each guest has had a whole view."""
        self._annals: deque[_Annal] = deque(maxlen=LOG_HAPPENINGS)
        """Happenings that have been shown, for a joiner's log."""
        self._bots = table.record.bot_levels()
        """As of the last state sent, since what is shown next may have happened before a takeover."""

    def send_first(self, guest: Guest, starts_in: float) -> None:
        seat = self._table.record.seat_of(guest.account.id)
        guest.send(replace(self._state(seat, [], starts_in, brief=False), log=self._log(seat)))
        self._briefed[guest], self._bots = seat, self._table.record.bot_levels()

    def send_all(self, happenings: Sequence[Struct], starts_in: float) -> None:
        tick, is_memorable = self._world.visible_tick, self._game.is_memorable
        self._annals += [_Annal(tick, each, self._bots) for each in happenings if is_memorable(each)]
        self._bots = self._table.record.bot_levels()
        states: dict[tuple[int | None, bool], LiveState] = {}
        guests, streams = list(self._table.guests()), self._game.stream is not None
        briefs = [streams and self._briefed.get(guest, -1) == seat for seat, guest in guests]
        # All are built before any is sent, as each job goes quicker in one run.
        for (seat, _), brief in zip(guests, briefs, strict=True):
            if (seat, brief) not in states:
                states[seat, brief] = self._state(seat, happenings, starts_in, brief=brief)
        for (seat, guest), brief in zip(guests, briefs, strict=True):
            guest.send(states[seat, brief])
            if not brief:
                self._briefed[guest] = seat

    def _log(self, seat: int | None) -> tuple[TurnLog, ...]:
        """A bot's past is not its heir's. A side's is, and such a game's own events say when they joined."""
        sees_all, log = self._sees_all(seat), []
        annals = (each for each in self._annals if self._game.declaration.sides or seat not in each.bots)
        for tick, entries in groupby(annals, key=lambda entry: entry.tick):
            if events := self._game.told([entry.happening for entry in entries], seat, sees_all):
                log.append(TurnLog(tick, Raw(json.encode(events))))
        return tuple(log)

    def _sees_all(self, seat: int | None) -> bool:
        watches = seat is None or self._game.is_out(self._world.visible, seat)
        return watches and bool(self._table.record.options["full_sight"])

    def _state(
        self, seat: int | None, happenings: Sequence[Struct], starts_in: float, *, brief: bool
    ) -> LiveState:
        game, world, sees_all = self._game, self._world, self._sees_all(seat)
        view = world.watchers_view(sees_all) if seat is None or sees_all else world.view(seat)
        return LiveState(
            game_id=self._table.id,
            turn=world.visible_tick,
            seat=seat,
            tick_seconds=world.tick_seconds,
            view=Raw(json.encode(game.stream.brief(view) if brief and game.stream else view)),
            events=Raw(json.encode(game.told(happenings, seat, sees_all))),
            starts_in=round(starts_in, 3),
            brief=brief,
        )
