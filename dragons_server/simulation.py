"""Bots play one whole game, with no network, store or screen."""

from collections.abc import Sequence
from hashlib import sha256
from statistics import median
from time import perf_counter
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import Struct

from dragons_server.author_bots.loading import names_a_class
from dragons_server.author_bots.simulated import SimulatedBot
from dragons_server.bots.registry import new_bot
from dragons_server.games.interface import AnyGame, AnyLiveGame, AnyTurnGame, LiveGame, TurnGame
from dragons_server.games.registry import GAMES
from shared.dice import Dice
from shared.games.options import Options
from shared.games.rejections import Refused

Kind = TypeVar("Kind", bound=AnyGame)


class Setup(Struct, frozen=True):
    """``options`` are already checked."""

    game: str
    bots: list[str]
    options: Options
    rules: Struct
    max_turns: int | None = None
    host_log: bool = False


class SeatResult(Struct, frozen=True):
    bot: str
    rank: int
    out_at: int | None


class Timing(Struct, frozen=True):
    median: float
    p95: float


class Result(Struct, frozen=True, omit_defaults=True):
    """One line of ``simulate --json``."""

    game: str
    seed: int
    turns: int
    ended_by: str
    winners: list[int]
    seats: list[SeatResult]
    state_hash: str
    turn_ms: Timing
    resolve_ms: Timing
    host_log: list[str] | None = None


class _Match(Generic[Kind]):
    def __init__(self, game: Kind, setup: Setup, seed: int) -> None:
        self.game: Kind = game
        self.bots: list[Any] = [
            SimulatedBot(game, name, f"{name}, seed {seed}, seat {seat}")
            if names_a_class(name)
            else new_bot(setup.game, name, Dice.seeded(seed, "bot", seat))
            for seat, name in enumerate(setup.bots)
        ]
        self.world: Any = game.setup(setup.rules, setup.options, range(len(self.bots)), b"%d" % seed)
        self.views = self._views()

    def _views(self) -> list[Any]:
        return [self.game.view(self.world, seat) for seat in range(len(self.bots))]

    def state_hash(self) -> str:
        return sha256(msgspec.msgpack.encode(self.world)).hexdigest()


class Match(_Match[AnyTurnGame]):
    """A game between bots, one turn at a time. Their plans are checked like any player's."""

    def __init__(self, setup: Setup, seed: int) -> None:
        game = GAMES[setup.game]
        assert isinstance(game, TurnGame)
        super().__init__(game, setup, seed)

    def plans(self) -> list[Any]:
        plans = []
        for seat, (bot, view) in enumerate(zip(self.bots, self.views, strict=True)):
            plan = self.game.standing_plan(view)
            if not self.game.is_out(self.world, seat):
                plan, _ = self.game.check_plan(view, plan, msgspec.to_builtins(bot.plan(view)))
            plans.append(plan)
        return plans

    def resolve(self, plans: Sequence[Any]) -> None:
        self.game.advance(self.world, plans)
        self.views = self._views()

    def step(self) -> float:
        """Plays a turn. Returns the seconds that the bots took."""
        began = perf_counter()
        plans = self.plans()
        thinking = perf_counter() - began
        self.resolve(plans)
        return thinking


class LiveMatch(_Match[AnyLiveGame]):
    """A live game between bots, one tick at a time. They take turns to be first."""

    def __init__(self, setup: Setup, seed: int) -> None:
        game = GAMES[setup.game]
        assert isinstance(game, LiveGame)
        super().__init__(game, setup, seed)
        self.happenings: list[Struct] = []
        """Of the last tick."""
        self._beats = 0
        self._moved = False
        """Whether a command has outdated ``views``."""

    def step(self) -> float:
        """Plays a tick. Returns the seconds that the bots took."""
        self.happenings, seats, thinking = [], len(self.bots), 0.0
        for _ in range(self.game.bot_beats):
            thinking += sum(self._ask((self._beats + place) % seats) for place in range(seats))
            self._beats += 1
        if not self.game.outcome(self.world):
            self.happenings += self.game.advance(self.world)
        self.views, self._moved = self._views(), False
        return thinking

    def _ask(self, seat: int) -> float:
        if self.game.outcome(self.world) or self.game.is_out(self.world, seat):
            return 0
        bot, view = self.bots[seat], self.game.view(self.world, seat) if self._moved else self.views[seat]
        began = perf_counter()
        command = bot.act(view)
        thinking = perf_counter() - began
        if command is not None:
            try:
                self.happenings += self.game.apply(self.world, seat, command)
                self._moved = True
            except Refused as refused:
                if isinstance(bot, SimulatedBot):
                    bot.report_refused(command, refused.reason)
        return thinking


def new_match(setup: Setup, seed: int) -> Match | LiveMatch:
    return LiveMatch(setup, seed) if isinstance(GAMES[setup.game], LiveGame) else Match(setup, seed)


def play(setup: Setup, seed: int) -> Result:
    match, seats = new_match(setup, seed), range(len(setup.bots))
    turn_times: list[float] = []
    resolve_times: list[float] = []
    out_at: list[int | None] = [None for _ in seats]
    added = match.game.host_log if setup.host_log else None
    host_log = list(added(match.world)) if added else []
    while not (outcome := match.game.outcome(match.world)) and len(turn_times) != setup.max_turns:
        began = perf_counter()
        thinking = match.step()
        turn_times.append(perf_counter() - began)
        resolve_times.append(turn_times[-1] - thinking)
        if added:
            host_log += added(match.world)
        for seat in seats:
            if out_at[seat] is None and match.game.is_out(match.world, seat):
                out_at[seat] = len(turn_times)
    # A game that was cut short has no winner, and ranks its seats by how long they lasted.
    lasted = [turn or len(turn_times) + 1 for turn in out_at]
    ranks = outcome.ranks if outcome else [1 + sum(other > own for other in lasted) for own in lasted]
    return Result(
        game=setup.game,
        seed=seed,
        turns=len(turn_times),
        ended_by=outcome.ended_by if outcome else "limit",
        winners=outcome.winners if outcome else [],
        seats=[SeatResult(setup.bots[seat], ranks[seat], out_at[seat]) for seat in seats],
        state_hash=match.state_hash(),
        turn_ms=_timing(turn_times),
        resolve_ms=_timing(resolve_times),
        host_log=host_log if added else None,
    )


def _timing(seconds: Sequence[float]) -> Timing:
    p95 = sorted(seconds)[(len(seconds) * 95 - 1) // 100]
    return Timing(round(1000 * median(seconds), 2), round(1000 * p95, 2))
