"""A live game's world. A change is made whole or not at all, and an ending is hidden until it is revealed."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec import Struct, msgpack

from dragons_server.games.interface import AnyLiveGame
from shared.games.declaration import Refused


class LiveWorld:
    def __init__(self, game: AnyLiveGame, packed: bytes, tick: int, seats: int) -> None:
        self._game = game
        self._seats = range(seats)
        self.packed = packed
        self.tick = tick
        self._world = self._unpacked()
        self.outcome = game.outcome(self._world)
        self.out = [game.is_out(self._world, seat) for seat in self._seats]
        self.tick_seconds = game.tick_seconds(self._world)
        self.reveal()

    def reveal(self) -> None:
        self.visible, self.visible_tick = self._world, self.tick

    def apply(self, seat: int, command: Struct) -> Sequence[Struct]:
        """Raises Refused."""
        return self._change(lambda world: self._game.apply(world, seat, command), ticks=0)

    def advance(self) -> Sequence[Struct]:
        return self._change(self._game.advance, ticks=1)

    def _change(self, step: Callable[[Any], Sequence[Struct]], ticks: int) -> Sequence[Struct]:
        game, world = self._game, self._world
        try:
            happenings = step(world)
            outcome, packed = game.outcome(world), msgpack.encode(world)
            out = [game.is_out(world, seat) for seat in self._seats]
        except Refused:
            raise
        except Exception:
            self._world = self._unpacked()
            self.reveal()
            raise
        self.tick += ticks
        if outcome:
            self.visible = self._unpacked()
        else:
            self.reveal()
        self.outcome, self.packed, self.out = outcome, packed, out
        return happenings

    def _unpacked(self) -> Any:
        return msgpack.decode(self.packed, type=self._game.world_type)
