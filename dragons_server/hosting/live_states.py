"""What each guest of a live game is sent. Those who share a seat, or have none, share a state."""

from collections.abc import Sequence
from weakref import WeakKeyDictionary

from msgspec import Raw, Struct, json

from dragons_server.games.interface import AnyLiveGame
from dragons_server.hosting.live_world import LiveWorld
from dragons_server.hosting.table import Guest, Table
from shared.protocol.messages import LiveState


class LiveStates:
    def __init__(self, table: Table, game: AnyLiveGame, world: LiveWorld) -> None:
        self._table, self._game, self._world = table, game, world
        self._briefed: WeakKeyDictionary[Guest, int | None] = WeakKeyDictionary()
        """The seat for which each guest has had a whole view."""

    def send_first(self, guest: Guest, starts_in: float) -> None:
        seat = self._table.record.seat_of(guest.account.id)
        guest.send(self._state(seat, [], starts_in, brief=False))
        self._briefed[guest] = seat

    def send_all(self, happenings: Sequence[Struct], starts_in: float) -> None:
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

    def _state(
        self, seat: int | None, happenings: Sequence[Struct], starts_in: float, *, brief: bool
    ) -> LiveState:
        game, world = self._game, self._world
        watches = seat is None or game.is_out(world.visible, seat)
        sees_all = watches and bool(self._table.record.options["full_sight"])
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
