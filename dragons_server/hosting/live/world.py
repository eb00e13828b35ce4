"""A live game's world. A change is made whole or not at all, and an ending is hidden until it is revealed.

A streamed world is packed only when it is wanted. To undo a change, those since then are made again.
"""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec import Struct, msgpack

from dragons_server.games.interface import AnyLiveGame, Outlook
from shared.games.rejections import Refused

_Step = Callable[[Any], Sequence[Struct]]


class LiveWorld:
    def __init__(self, game: AnyLiveGame, packed: bytes, tick: int, seats: int) -> None:
        self._game = game
        self._seats = seats
        self._packed, self._packed_tick = packed, tick
        self._since: list[tuple[_Step, int]] = []
        """The changes that ``_packed`` lacks, each with the ticks that it took."""
        self._outlook: Outlook[Struct] | None = None
        self._undo()
        self.tick_seconds = game.tick_seconds(self._world)

    def packed(self) -> bytes:
        """A world that cannot be packed goes back to the last one that could, and this raises."""
        if self._since:
            try:
                self._packed, self._packed_tick = msgpack.encode(self._world), self.tick
            except Exception:
                self._since = []
                self._undo()
                raise
            self._since = []
        return self._packed

    def reveal(self) -> None:
        self._set_visible(self._world, self.tick)

    def view(self, seat: int) -> Struct:
        """Of the visible world, as is ``watchers_view``."""
        outlook = self._shared_outlook()
        return outlook.view(seat) if outlook else self._game.view(self.visible, seat)

    def watchers_view(self, sees_all: bool) -> Struct:
        outlook = self._shared_outlook()
        return (
            outlook.watchers_view(sees_all) if outlook else self._game.watchers_view(self.visible, sees_all)
        )

    def apply(self, seat: int, command: Struct) -> Sequence[Struct]:
        """Raises Refused."""
        return self._change(lambda world: self._game.apply(world, seat, command), ticks=0)

    def advance(self) -> Sequence[Struct]:
        return self._change(self._game.advance, ticks=1)

    def enlist(self, team: int) -> Sequence[Struct]:
        """Adds the next seat."""
        latecomers = self._game.latecomers
        assert latecomers is not None
        return self._change(lambda world: latecomers.enlist(world, team), ticks=0)

    def relieve(self, seat: int) -> Sequence[Struct]:
        """A player has taken a bot's seat."""
        latecomers = self._game.latecomers
        return self._change(lambda world: latecomers.relieve(world, seat), ticks=0) if latecomers else ()

    def _shared_outlook(self) -> Outlook[Struct] | None:
        if self._outlook is None and self._game.stream:
            self._outlook = self._game.stream.outlook(self.visible)
        return self._outlook

    def _change(self, step: _Step, ticks: int) -> Sequence[Struct]:
        try:
            happenings = step(self._world)
            self._judge()
        except Refused:
            raise
        except Exception:
            self._undo()
            raise
        before = self._rebuilt() if self.outcome else None
        self.tick += ticks
        self._since.append((step, ticks))
        if self.outcome or self._game.stream is None:
            self.packed()
        self._set_visible(*before or (self._world, self.tick))
        return happenings

    def _judge(self) -> None:
        game, world = self._game, self._world
        self.outcome = game.outcome(world)
        self.out = [game.is_out(world, seat) for seat in range(game.seats_in(world, self._seats))]

    def _set_visible(self, world: Any, tick: int) -> None:
        self.visible, self.visible_tick = world, tick
        self._outlook = None

    def _undo(self) -> None:
        self._world, self.tick = self._rebuilt()
        self._judge()
        self.reveal()

    def _rebuilt(self) -> tuple[Any, int]:
        """The world after the last whole change, and its tick. Should one fail now, it is the packed one."""
        world = msgpack.decode(self._packed, type=self._game.world_type)
        try:
            for step, _ in self._since:
                step(world)
        except Exception:
            self._since = []
            return self._rebuilt()
        return world, self._packed_tick + sum(ticks for _, ticks in self._since)
