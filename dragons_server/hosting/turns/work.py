"""The heavy steps of a turn game, which run off the reactor.

Each takes and returns plain data and changes none of its arguments, so a step that fails leaves no trace.
"""

import traceback
from functools import cached_property
from typing import Any

from msgspec import Struct, json, msgpack

from dragons_server.games.interface import AnyTurnGame, Engagement
from dragons_server.hosting.opening import first_world
from dragons_server.hosting.services import Bots
from dragons_server.hosting.succession import CARETAKER_LEVEL
from dragons_server.store.records import ClosedTurn, GameRecord, TurnRecord
from shared.dice import Dice
from shared.games.outcome import Outcome
from shared.games.rejections import Dropped
from shared.protocol.codec import decode_plan
from shared.protocol.errors import Code, refusing_mistakes


class Sight:
    """What one seat has as a turn begins."""

    def __init__(self, view: Struct, standing_plan: bytes, *, out: bool, sent: bool) -> None:
        """A view that is ``sent`` is kept only as JSON, in under half the memory. A bot needs no JSON."""
        self.standing_plan, self.out = standing_plan, out
        self._view_type = type(view)
        self._kept = json.encode(view) if sent else view

    @property
    def view(self) -> Struct:
        return json.decode(self._kept, type=self._view_type) if isinstance(self._kept, bytes) else self._kept

    @cached_property
    def view_json(self) -> bytes:
        return self._kept if isinstance(self._kept, bytes) else json.encode(self._kept)


class Turn(Struct, frozen=True):
    stored: TurnRecord
    sights: list[Sight]
    watchers_view: bytes
    outcome: Outcome | None


class Thought(Struct, frozen=True):
    """A bot's plan and its memory afterwards. One that failed has its standing plan and its old memory."""

    plan: bytes
    memory: bytes
    failure: str | None = None


def first_turn(game: AnyTurnGame, bots: Bots, record: GameRecord, seed: bytes) -> Turn:
    world, memories = first_world(game, bots, record, seed)
    return _beginning(game, world, record, memories)


def next_turn(game: AnyTurnGame, record: GameRecord, before: bytes, closed: ClosedTurn) -> Turn | Engagement:
    """Or the first battle by hand that the moves so far leave undecided."""
    world = msgpack.decode(before, type=game.world_type)
    plans = [json.decode(plan, type=game.plan_type) for plan in closed.plans]
    if not (game.battles and closed.clocks):
        game.advance(world, plans)
    elif battle := game.battles.advance(world, plans, list(closed.clocks), closed.moves):
        return battle
    return _beginning(game, world, record, closed.bot_memories)


def reopened_turn(game: AnyTurnGame, record: GameRecord, stored: TurnRecord) -> Turn:
    return _seen(game, msgpack.decode(stored.world, type=game.world_type), record, stored)


def checked_upload(
    game: AnyTurnGame, view: Struct, stored: bytes, upload: bytes
) -> tuple[bytes, list[Dropped]]:
    """The stored plan with the upload laid over it. Raises Refusal."""
    with refusing_mistakes(Code.BAD_PLAN):
        plan, dropped = game.check_plan(view, json.decode(stored, type=game.plan_type), decode_plan(upload))
    return json.encode(plan), dropped


def bot_thought(game: AnyTurnGame, bots: Bots, record: GameRecord, turn: Turn, seat: int) -> Thought:
    """A caretaker is made anew each turn."""
    sight, memory = turn.sights[seat], turn.stored.bot_memories.get(seat, b"")
    try:
        if level := record.bot_levels().get(seat):
            bot = bots.loaded(record.game, level, memory)
        else:
            bot = bots.new(record.game, CARETAKER_LEVEL, Dice.seeded(sight.view_json))
        view = sight.view
        plan, _ = checked_upload(game, view, sight.standing_plan, json.encode(bot.plan(view)))
        return Thought(plan, bots.saved(bot))
    except Exception:
        return Thought(sight.standing_plan, memory, traceback.format_exc())


def _beginning(game: AnyTurnGame, world: Any, record: GameRecord, memories: dict[int, bytes]) -> Turn:
    stored = TurnRecord(
        world=msgpack.encode(world),
        events=[json.encode(game.events(world, seat)) for seat in range(len(record.seats))],
        bot_memories=memories,
        public_events=json.encode(game.public_events(world)),
    )
    return _seen(game, world, record, stored)


def _seen(game: AnyTurnGame, world: Any, record: GameRecord, stored: TurnRecord) -> Turn:
    views, players = (game.view(world, seat) for seat in range(len(stored.events))), record.players()
    sights = [
        Sight(view, json.encode(game.standing_plan(view)), out=game.is_out(world, seat), sent=seat in players)
        for seat, view in enumerate(views)
    ]
    watchers_view = game.watchers_view(world, bool(record.options["full_sight"]))
    return Turn(stored, sights, json.encode(watchers_view), game.outcome(world))
