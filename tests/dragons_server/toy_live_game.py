"""The smallest live game. Each seat adds to a secret total, and 1000 wins. A tick is 1 s, in two beats."""

from dataclasses import replace
from functools import partial
from types import SimpleNamespace
from typing import Annotated

from msgspec import Meta, Struct, json

from dragons_server.games.interface import LiveGame, Stream
from dragons_server.hosting.services import Bots
from shared.games.declaration import Declaration
from shared.games.options import LIVE_OPTIONS
from shared.games.outcome import Outcome
from shared.games.rejections import Refused

GOAL = 1000
CARETAKERS_STEP = 7
COMMANDS_A_SECOND = 10


class Add(Struct, tag_field="do", tag="add"):
    amount: Annotated[int, Meta(ge=0, le=GOAL)]


class Resign(Struct, tag_field="do", tag="resign"):
    pass


class Fault(Struct, tag_field="do", tag="fault"):
    """Breaks half-way through."""


class World(Struct):
    totals: list[int]
    out: list[bool]
    tick: int = 1


class View(Struct):
    tick: int
    totals: list[int | None]


class Added(Struct):
    seat: int
    amount: int | None


def view(world, seat, full_sight=False):
    return View(
        world.tick, [each if full_sight or n == seat else None for n, each in enumerate(world.totals)]
    )


def apply(world, seat, command):
    match command:
        case Add(0):
            raise Refused("That adds nothing.")
        case Add(amount):
            world.totals[seat] += amount
            return [Added(seat, amount)]
        case Resign():
            world.out[seat] = True
            return []
    world.totals[seat] = -1
    raise RuntimeError("a fault in the rules")


def advance(world):
    world.tick += 1
    return []


def told(happenings, seat, full_sight):
    return [each if full_sight or each.seat == seat else Added(each.seat, None) for each in happenings]


def outcome(world):
    winners = [seat for seat, total in enumerate(world.totals) if total >= GOAL]
    ranks = [1 + sum(other > total for other in world.totals) for total in world.totals]
    return Outcome("score", winners, ranks, world.totals, [None] * len(ranks)) if winners else None


LIVE_TOY = LiveGame(
    declaration=Declaration(
        name="toy",
        title="Toy",
        blurb="",
        most_seats=4,
        default_seats=2,
        options=LIVE_OPTIONS,
        bot_levels=("normal", "broken"),
        check_together=lambda options, seats: None,
        live=True,
    ),
    state_version=1,
    world_type=World,
    command_type=Add | Resign | Fault,
    bot_beats=2,
    commands_a_second=COMMANDS_A_SECOND,
    load_rules=lambda path: None,
    setup=lambda rules, options, teams, seed: World([0] * len(teams), [False] * len(teams)),
    view=view,
    watchers_view=lambda world, full_sight: view(world, None, full_sight),
    tick_seconds=lambda world: 1.0,
    apply=apply,
    advance=advance,
    told=told,
    is_out=lambda world, seat: world.out[seat],
    outcome=outcome,
    figures=lambda world, seat: {"total": world.totals[seat]},
)


class Brief(Struct):
    totals: list[int | None]


STREAM_TICK = 1 / 32
STREAM_TOY = replace(
    LIVE_TOY,
    bot_beats=1,
    tick_seconds=lambda world: STREAM_TICK,
    stream=Stream(
        outlook=lambda world: SimpleNamespace(
            view=partial(view, world), watchers_view=partial(view, world, None)
        ),
        brief=lambda view: Brief(view.totals),
    ),
)


class ToyBot(Struct):
    """Adds 0, which is refused, and then 1, 2, 3 and so on, from its memory alone."""

    level: str
    beats: int = 0

    def act(self, view):
        if self.level == "broken":
            raise RuntimeError("a fault in the bot")
        self.beats += 1
        return Add(CARETAKERS_STEP if self.level == "caretaker" else self.beats - 1)


LIVE_TOY_BOTS = Bots(
    lambda game, level, dice: ToyBot(level),
    json.encode,
    lambda game, level, data: json.decode(data, type=ToyBot),
)
