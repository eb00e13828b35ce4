"""Long Winter. The schedule follows from the map's size alone, so it tells nothing of where anyone lives."""

from collections.abc import Callable
from typing import Literal, Protocol

from msgspec import Struct
from msgspec.structs import replace

from dragons_server.scenarios.arena import Arena
from shared.games.options import Options
from shared.grid.geometry import Area
from shared.scenarios.winter.events import FrostAdvanced, FrostBit, HearthsFailed, WinterForetold
from shared.scenarios.winter.sight import WinterRules, WinterSight


class WinterArena(Arena, Protocol):
    @property
    def rules(self) -> WinterRules: ...

    @property
    def size(self) -> tuple[int, int]: ...

    def end_by(self, turn: int) -> int:
        """The game is to end after that turn, as at its own limit. Returns the earlier of the two."""

    def freeze(self, seat: int | None, is_cold: Callable[[Area], bool], frost: WinterSight) -> FrostBit:
        """Starves the seat's cities and tires its pieces, where it is cold. None stands for free cities."""


class Winter(Struct):
    schedule: WinterSight
    version: Literal[1] = 1


def foretell(options: Options, arena: WinterArena) -> Winter:
    last = arena.end_by(int(options["winter_months"]))
    rules, (width, height) = arena.rules, arena.size
    first = min(last, 1 + last * rules.begins // 100)
    closing, count = (last - first) * rules.closing // 100, (min(width, height) + 1) // 2
    schedule = WinterSight(
        width=width,
        height=height,
        rings=tuple(first + ring * closing // count for ring in range(count)),
        hearths_fail=first + closing,
        last_turn=last,
        depth=0,
        rules=rules,
    )
    arena.tell_all(WinterForetold(first, schedule.hearths_fail, last))
    arena.log(
        f"Long Winter: frost comes in turn {first}, hearths fail in {first + closing}, the last is {last}"
    )
    return Winter(schedule)


def step(winter: Winter, arena: WinterArena) -> None:
    frost, turn = winter.schedule, arena.turn
    for seat in (None, *arena.living()) if turn >= frost.rings[0] else ():
        _bite(frost, arena, seat)
    if turn + 1 in frost.rings:
        arena.tell_all(FrostAdvanced(frost.depth_in(turn + 1), frost.last_turn - turn))
    if turn + 1 == frost.hearths_fail:
        arena.tell_all(HearthsFailed(frost.last_turn - turn))


def _bite(frost: WinterSight, arena: WinterArena, seat: int | None) -> None:
    home = None if seat is None else arena.home(seat)
    harm = arena.freeze(seat, lambda area: frost.bites_from(area, home) <= arena.turn, frost)
    if seat is not None and (harm.cities or harm.pieces):
        arena.tell(seat, harm)


def sight_of(winter: Winter, arena: WinterArena) -> WinterSight:
    return replace(winter.schedule, depth=winter.schedule.depth_in(arena.turn))
