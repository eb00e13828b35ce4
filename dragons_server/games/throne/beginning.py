"""The world at its first tick."""

from collections.abc import Sequence

from dragons_server.games.throne.land import new_land
from dragons_server.games.throne.starts import lay_out
from dragons_server.games.throne.world import Realm, World
from shared.dice import Dice
from shared.games.options import Options
from shared.games.throne.rules import Rules
from shared.games.throne.terrain import SETTLEMENTS


def new_world(rules: Rules, options: Options, teams: Sequence[int], seed: bytes) -> World:
    width, height, pace = int(options["width"]), int(options["height"]), int(options["pace"])
    dice = Dice.seeded(seed, "board")
    layout = lay_out(width, height, len(teams), dice)
    terrain = new_land(rules, layout, dice)
    owners: list[int | None] = [None] * len(terrain)
    for seat, start in zip(_seating(teams, dice), layout.starts, strict=True):
        owners[start] = seat
    ticks = max(1, int(options["minute_limit"]) * 600 * pace // rules.tick.milliseconds)
    return World(
        rules=rules,
        dice=Dice.seeded(seed, "play"),
        width=width,
        height=height,
        pace=pace,
        last_tick=ticks if len(teams) > 1 else None,
        terrain=terrain,
        owners=owners,
        troops=[0 if owner is None else rules.start.troops for owner in owners],
        ready_at={square: 1 for square, ground in enumerate(terrain) if ground in SETTLEMENTS},
        realms=[Realm(team, rules.start.points) for team in teams],
    )


def _seating(teams: Sequence[int], dice: Dice) -> list[int]:
    """The seats in their order round the board: by chance, with team-mates side by side."""
    order = dice.shuffled(sorted(set(teams)))
    seats = sorted(dice.shuffled(range(len(teams))), key=lambda seat: order.index(teams[seat]))
    first = dice.below(len(seats))
    return seats[first:] + seats[:first]
