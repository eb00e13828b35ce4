"""New World's title, seats and host options."""

import dataclasses
from collections.abc import Callable
from functools import cache, partial
from math import isqrt
from typing import TYPE_CHECKING

from msgspec import to_builtins
from msgspec.structs import replace

from shared.games.declaration import Declaration, Preset
from shared.games.newworld.bounds import MOST_SEATS
from shared.games.newworld.glory.choice import NATION, chosen_charter
from shared.games.newworld.glory.rules import GloryRules
from shared.games.newworld.land.continent_code import (
    LONGEST_SIDE,
    MOST_SEEDS,
    SHORTEST_SIDE,
    USUAL_LAND_SEEDS,
    USUAL_WATER_SEEDS,
    ContinentCode,
)
from shared.games.newworld.scenarios.declaration import SCENARIOS, check_levels
from shared.games.options import TURN_OPTIONS, Choice, Number, Options, Switch, Text, seat_value
from shared.mistake import Mistake
from shared.translatable import QT_TRANSLATE_NOOP

if TYPE_CHECKING:
    from shared.games.newworld.rules import Rules

SQUARES_A_PLAYER = 1000
_TURN_SECONDS, _LAST_TURN = 90, 80
_MADE_ANEW = (("map_code", ("",)),)


def map_size(options: Options, seats: int) -> tuple[int, int]:
    """The width and height that a typed map code, the options or else the number of seats ask for."""
    if options["map_code"]:
        code = ContinentCode.parsed(str(options["map_code"])).map
        return code.width, code.height
    side = isqrt(SQUARES_A_PLAYER * (seats + 1))
    return int(options["width"]) or side, int(options["height"]) or side


@cache
def _shipped_glory() -> GloryRules:
    # The whole rules bring numpy, which the first window does not wait for.
    from shared.games.newworld.rule_file import load_rules

    return load_rules(None).glory


def _under(rules: "Rules") -> Declaration:
    return dataclasses.replace(
        DECLARATION,
        check_together=partial(_check_together, glory=lambda: rules.glory),
        catalogue=lambda: to_builtins(rules.glory),
    )


def _check_together(options: Options, seats: int, glory: Callable[[], GloryRules] = _shipped_glory) -> None:
    for seat in range(seats):
        chosen_charter(str(seat_value(options, NATION, seat)), glory(), options)
    map_size(options, seats)
    check_levels(options, seats)
    if not options["last_turn"] and not options["winning_score"] and seats == 1:
        raise Mistake(QT_TRANSLATE_NOOP("Refusals", "a game for one needs a last turn or a winning score"))


DECLARATION = Declaration(
    scenarios=SCENARIOS,
    name="newworld",
    title=QT_TRANSLATE_NOOP("Options", "New World"),
    blurb=QT_TRANSLATE_NOOP(
        "Options", "Land on an unknown continent, explore it, found colonies and hold them."
    ),
    most_seats=MOST_SEATS,
    default_seats=4,
    bot_levels=("idle", "random", "easy", "normal", "hard"),
    check_together=_check_together,
    online_only=("steps",),
    seat_options=(
        Text(
            key=NATION,
            label=QT_TRANSLATE_NOOP("Options", "Nation"),
            help=QT_TRANSLATE_NOOP("Options", "Its bonuses and abilities decide what earns you points."),
            longest=140,
        ),
    ),
    catalogue=lambda: to_builtins(_shipped_glory()),
    under_rules=_under,
    presets=(
        Preset(
            "quick",
            QT_TRANSLATE_NOOP("Options", "Quick"),
            QT_TRANSLATE_NOOP("Options", "Sixty short turns on rich land, in 45 minutes at most."),
            {"turn_seconds": 45, "last_turn": 60, "resources": "abundant", "movement": "easy"},
        ),
        Preset(
            "classic",
            QT_TRANSLATE_NOOP("Options", "Classic"),
            QT_TRANSLATE_NOOP("Options", "Eighty turns of a minute and a half, in about two hours."),
            {"turn_seconds": _TURN_SECONDS, "last_turn": _LAST_TURN},
        ),
        Preset(
            "epic",
            QT_TRANSLATE_NOOP("Options", "Epic"),
            QT_TRANSLATE_NOOP("Options", "Two hundred turns of two minutes each, for several evenings."),
            {"turn_seconds": 120, "last_turn": 200},
        ),
    ),
    options=(
        *(
            replace(option, default=_TURN_SECONDS) if option.key == "turn_seconds" else option
            for option in TURN_OPTIONS
        ),
        Number(
            key="last_turn",
            label=QT_TRANSLATE_NOOP("Options", "Last turn"),
            help=QT_TRANSLATE_NOOP("Options", "After this turn the best score wins."),
            default=_LAST_TURN,
            low=1,
            high=10_000,
            zero=QT_TRANSLATE_NOOP("Options", "No limit"),
        ),
        Number(
            key="winning_score",
            unless=(("flagship", True), ("flagship_victory", "only")),
            label=QT_TRANSLATE_NOOP("Options", "Winning score"),
            help=QT_TRANSLATE_NOOP("Options", "The first to reach this score wins."),
            default=0,
            low=10,
            high=1_000_000,
            zero=QT_TRANSLATE_NOOP("Options", "None"),
        ),
        Number(
            key="tribes",
            label=QT_TRANSLATE_NOOP("Options", "Tribes"),
            help=QT_TRANSLATE_NOOP("Options", "The peoples who already live there, as far as there is room."),
            default=6,
            low=0,
            high=40,
        ),
        Choice(
            key="tribe_temper",
            label=QT_TRANSLATE_NOOP("Options", "Tribes' welcome"),
            help=QT_TRANSLATE_NOOP("Options", "A hostile tribe defends its range against all who enter."),
            default="mixed",
            choices=(
                ("friendly", QT_TRANSLATE_NOOP("Options", "Friendly")),
                ("mixed", QT_TRANSLATE_NOOP("Options", "Mixed")),
                ("hostile", QT_TRANSLATE_NOOP("Options", "Hostile")),
            ),
        ),
        Choice(
            key="resources",
            label=QT_TRANSLATE_NOOP("Options", "Resources"),
            help=QT_TRANSLATE_NOOP("Options", "How much the land yields."),
            default="normal",
            choices=(
                ("scarce", QT_TRANSLATE_NOOP("Options", "Scarce")),
                ("normal", QT_TRANSLATE_NOOP("Options", "Normal")),
                ("abundant", QT_TRANSLATE_NOOP("Options", "Abundant")),
            ),
        ),
        Choice(
            key="movement",
            label=QT_TRANSLATE_NOOP("Options", "Movement"),
            help=QT_TRANSLATE_NOOP("Options", "How far units get in a turn."),
            default="normal",
            choices=(
                ("hard", QT_TRANSLATE_NOOP("Options", "Hard")),
                ("normal", QT_TRANSLATE_NOOP("Options", "Normal")),
                ("easy", QT_TRANSLATE_NOOP("Options", "Easy")),
            ),
        ),
        Switch(
            key="steps",
            label=QT_TRANSLATE_NOOP("Options", "Explore at once"),
            help=QT_TRANSLATE_NOOP(
                "Options", "While planning, a unit can step for good and show the land there."
            ),
            default=True,
        ),
        Number(
            key="battle_seconds",
            label=QT_TRANSLATE_NOOP("Options", "Battle clock"),
            help=QT_TRANSLATE_NOOP(
                "Options", "A player's seconds for a turn's battles by hand. A turn waits twice that at most."
            ),
            default=90,
            low=10,
            high=900,
            zero=QT_TRANSLATE_NOOP("Options", "No battles by hand"),
        ),
        Number(
            key="width",
            label=QT_TRANSLATE_NOOP("Options", "Map width"),
            help=QT_TRANSLATE_NOOP("Options", "Squares from west to east. Automatic suits the players."),
            default=0,
            low=SHORTEST_SIDE,
            high=LONGEST_SIDE,
            zero=QT_TRANSLATE_NOOP("Options", "Automatic"),
            needs=_MADE_ANEW,
        ),
        Number(
            key="height",
            label=QT_TRANSLATE_NOOP("Options", "Map height"),
            help=QT_TRANSLATE_NOOP("Options", "Squares from north to south."),
            default=0,
            low=SHORTEST_SIDE,
            high=LONGEST_SIDE,
            zero=QT_TRANSLATE_NOOP("Options", "Automatic"),
            needs=_MADE_ANEW,
        ),
        Number(
            key="land_seeds",
            label=QT_TRANSLATE_NOOP("Options", "Land seeds"),
            help=QT_TRANSLATE_NOOP("Options", "More make larger land masses."),
            default=USUAL_LAND_SEEDS,
            low=1,
            high=MOST_SEEDS,
            needs=_MADE_ANEW,
        ),
        Number(
            key="water_seeds",
            label=QT_TRANSLATE_NOOP("Options", "Water seeds"),
            help=QT_TRANSLATE_NOOP("Options", "More break the land up."),
            default=USUAL_WATER_SEEDS,
            low=0,
            high=MOST_SEEDS,
            needs=_MADE_ANEW,
        ),
        Text(
            key="map_code",
            label=QT_TRANSLATE_NOOP("Options", "Map code"),
            help=QT_TRANSLATE_NOOP("Options", "Play on the land of an earlier game, at its size."),
        ),
    ),
)
