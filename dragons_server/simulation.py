"""Bots play one whole game, with no network, store or screen."""

from collections.abc import Sequence
from hashlib import sha256
from statistics import median
from time import perf_counter
from typing import Any

import msgspec
from msgspec import Struct

from dragons_server.bots.registry import AnyBot, new_bot
from dragons_server.games.interface import AnyTurnGame
from dragons_server.games.registry import GAMES
from dragons_server.outside.author_bot import AuthorBot
from dragons_server.outside.loading import names_a_class
from dragons_server.outside.simulated import SimulatedBot
from shared.dice import Dice
from shared.games.options import Options


class Setup(Struct, frozen=True):
    """``options`` are already checked."""

    game: str
    bots: list[str]
    options: Options
    rules: Struct
    max_turns: int | None = None


class SeatResult(Struct, frozen=True):
    bot: str
    rank: int
    out_at: int | None


class Timing(Struct, frozen=True):
    median: float
    p95: float


class Result(Struct, frozen=True):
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


def _bot(setup: Setup, seed: int, seat: int) -> AnyBot:
    name = setup.bots[seat]
    if names_a_class(name):
        return SimulatedBot(GAMES[setup.game], AuthorBot(name, f"{name}, seed {seed}, seat {seat}"))
    return new_bot(setup.game, name, Dice.seeded(seed, "bot", seat))


class Match:
    """A game between bots, one turn at a time. Their plans are checked like any player's."""

    def __init__(self, setup: Setup, seed: int) -> None:
        self.game: AnyTurnGame = GAMES[setup.game]
        self.bots: list[AnyBot] = [_bot(setup, seed, seat) for seat in range(len(setup.bots))]
        self.world: Any = self.game.setup(setup.rules, setup.options, range(len(self.bots)), b"%d" % seed)
        self.views = self._views()

    def _views(self) -> list[Any]:
        return [self.game.view(self.world, seat) for seat in range(len(self.bots))]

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

    def state_hash(self) -> str:
        return sha256(msgspec.msgpack.encode(self.world)).hexdigest()


def play(setup: Setup, seed: int) -> Result:
    match, seats = Match(setup, seed), range(len(setup.bots))
    turn_times: list[float] = []
    resolve_times: list[float] = []
    out_at: list[int | None] = [None for _ in seats]
    while not (outcome := match.game.outcome(match.world)) and len(turn_times) != setup.max_turns:
        began = perf_counter()
        plans = match.plans()
        planned = perf_counter()
        match.resolve(plans)
        ended = perf_counter()
        turn_times.append(ended - began)
        resolve_times.append(ended - planned)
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
    )


def _timing(seconds: Sequence[float]) -> Timing:
    p95 = sorted(seconds)[(len(seconds) * 95 - 1) // 100]
    return Timing(round(1000 * median(seconds), 2), round(1000 * p95, 2))
