"""The smallest turn game. Each seat adds its ``step`` to a secret total every turn; 100 wins.

A ``gift`` is added once. A seat that resigns is out, and one that orders a ``fault`` breaks the resolution.
"""

from msgspec import Struct, json, structs

from dragons_server.games.interface import TurnGame
from dragons_server.hosting.services import Bots
from shared.games.declaration import Declaration
from shared.games.options import TURN_OPTIONS
from shared.games.outcome import Outcome
from shared.games.rejections import Dropped
from shared.mistake import Mistake

GOAL = 100
CARETAKERS_STEP = 7


class Plan(Struct):
    step: int = 0
    gift: int = 0
    resign: bool = False
    fault: bool = False


class World(Struct):
    totals: list[int]
    steps: list[int]
    out: list[bool]
    turn: int = 1


class View(Struct):
    total: int
    step: int


class WatchersView(Struct):
    totals: list[int] | None


class Counted(Struct):
    total: int


class Dawned(Struct):
    day: int


def check_plan(view, stored, upload):
    bad = [key for key, value in upload.items() if type(value) is not type(getattr(stored, key, None))]
    good = {key: value for key, value in upload.items() if key not in bad}
    return structs.replace(stored, **good), [Dropped(key, "That is no order.") for key in bad]


def advance(world, plans):
    world.turn += 1
    for seat, plan in enumerate(plans):
        world.totals[seat] += plan.step + plan.gift
        world.steps[seat] = plan.step
        world.out[seat] |= plan.resign
        if plan.fault:
            raise RuntimeError("a fault in the rules")


def outcome(world):
    winners = [seat for seat, total in enumerate(world.totals) if total >= GOAL]
    ranks = [1 + sum(other > total for other in world.totals) for total in world.totals]
    return Outcome("score", winners, ranks, world.totals, [None] * len(ranks)) if winners else None


TOY = TurnGame(
    declaration=Declaration(
        name="toy",
        title="Toy",
        blurb="",
        most_seats=4,
        default_seats=2,
        options=TURN_OPTIONS,
        bot_levels=("normal", "broken", "cheat", "quitter"),
        check_together=lambda options, seats: None,
    ),
    state_version=2,
    world_type=World,
    plan_type=Plan,
    load_rules=lambda path: None,
    setup=lambda rules, options, teams, seed: World([0] * len(teams), [0] * len(teams), [False] * len(teams)),
    view=lambda world, seat: View(world.totals[seat], world.steps[seat]),
    events=lambda world, seat: [Counted(world.totals[seat])],
    watchers_view=lambda world, full_sight: WatchersView(list(world.totals) if full_sight else None),
    public_events=lambda world: [Dawned(world.turn)],
    standing_plan=lambda view: Plan(step=view.step),
    check_plan=check_plan,
    advance=advance,
    is_out=lambda world, seat: world.out[seat],
    outcome=outcome,
    figures=lambda world, seat: {"total": world.totals[seat]},
)


class ToyBot(Struct):
    """Steps 1, 2, 3 and so on, from its memory alone. The broken one fails after its first turn."""

    level: str
    turns: int = 0

    def plan(self, view):
        if self.level == "caretaker":
            return Plan(step=CARETAKERS_STEP)
        self.turns += 1
        if self.level == "broken" and self.turns > 1:
            raise RuntimeError("a fault in the bot")
        return Plan(
            step=self.turns, gift=99.5 if self.level == "cheat" else 0, resign=self.level == "quitter"
        )


def new_bot(game, level, dice):
    if level not in (*TOY.declaration.bot_levels, "caretaker"):
        raise Mistake(f"there is no bot level {level!r}")
    return ToyBot(level)


TOY_BOTS = Bots(new_bot, json.encode, lambda game, level, data: json.decode(data, type=ToyBot))
