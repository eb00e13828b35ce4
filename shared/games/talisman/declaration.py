"""Talisman's title, seats, bots and host options."""

from math import isqrt

from shared.games.declaration import Declaration, Preset
from shared.games.options import TURN_OPTIONS, Number, Options, Switch, Text
from shared.games.talisman.scenarios.declaration import SCENARIOS, check_builds
from shared.grid.map_code import MapCode
from shared.mistake import Mistake
from shared.translatable import QT_TRANSLATE_NOOP

AREAS_A_PLAYER = 128
FEWEST_AREAS_A_PLAYER = 48
SMALLEST = (16, 12)
LONGEST_SIDE = 255
_STYLES = (
    QT_TRANSLATE_NOOP("Options", "conqueror"),
    QT_TRANSLATE_NOOP("Options", "seeker"),
    QT_TRANSLATE_NOOP("Options", "mage"),
    QT_TRANSLATE_NOOP("Options", "builder"),
)


def map_size(options: Options, seats: int) -> tuple[int, int]:
    """The width and height that a typed map code, the options or else the number of seats ask for."""
    if options["map_code"]:
        code = MapCode.parsed(str(options["map_code"]))
        return code.width, code.height
    areas = AREAS_A_PLAYER * seats
    width, height = int(options["width"]), int(options["height"])
    width = width or min(LONGEST_SIDE, max(SMALLEST[0], areas // height if height else isqrt(areas * 4 // 3)))
    return width, height or min(LONGEST_SIDE, max(SMALLEST[1], areas // width))


def _check_together(options: Options, seats: int) -> None:
    width, height = map_size(options, seats)
    if not (SMALLEST[0] <= width <= LONGEST_SIDE and SMALLEST[1] <= height <= LONGEST_SIDE):
        line = QT_TRANSLATE_NOOP(
            "Refusals", "that map code is for {0}x{1} areas, and a map has {2}x{3} to {4}x{5}"
        )
        raise Mistake(line.format(width, height, *SMALLEST, LONGEST_SIDE, LONGEST_SIDE))
    if width * height < FEWEST_AREAS_A_PLAYER * seats:
        line = QT_TRANSLATE_NOOP(
            "Refusals", "a map of {0}x{1} is too small for {2} players: they need at least {3} areas"
        )
        raise Mistake(line.format(width, height, seats, FEWEST_AREAS_A_PLAYER * seats))
    check_builds(options, seats)


DECLARATION = Declaration(
    name="talisman",
    title=QT_TRANSLATE_NOOP("Options", "Talisman"),
    blurb=QT_TRANSLATE_NOOP(
        "Options", "Hatch dragons, tax cities, research spells, and be first to hold all three parts."
    ),
    most_seats=32,
    default_seats=6,
    bot_levels=("idle", "random", "easy", "normal", "hard", *(f"hard:{style}" for style in _STYLES)),
    check_together=_check_together,
    scenarios=SCENARIOS,
    presets=(
        Preset(
            "quick",
            QT_TRANSLATE_NOOP("Options", "Quick"),
            QT_TRANSLATE_NOOP("Options", "Half-minute months, and over in half an hour at most."),
            {"turn_seconds": 30, "month_limit": 60, "safe_months": 8},
        ),
        Preset(
            "classic",
            QT_TRANSLATE_NOOP("Options", "Classic"),
            QT_TRANSLATE_NOOP("Options", "A minute a month, for about an hour."),
            {"turn_seconds": 60, "month_limit": 120, "safe_months": 12},
        ),
        Preset(
            "epic",
            QT_TRANSLATE_NOOP("Options", "Epic"),
            QT_TRANSLATE_NOOP("Options", "Two minutes a month, a long peace, and no limit."),
            {"turn_seconds": 120, "month_limit": 0, "safe_months": 24},
        ),
    ),
    options=(
        *TURN_OPTIONS,
        Number(
            key="width",
            label=QT_TRANSLATE_NOOP("Options", "Map width"),
            help=QT_TRANSLATE_NOOP("Options", "Areas from west to east. Automatic gives about 130 a player."),
            default=0,
            low=SMALLEST[0],
            high=LONGEST_SIDE,
            zero=QT_TRANSLATE_NOOP("Options", "Automatic"),
        ),
        Number(
            key="height",
            label=QT_TRANSLATE_NOOP("Options", "Map height"),
            help=QT_TRANSLATE_NOOP("Options", "Areas from north to south."),
            default=0,
            low=SMALLEST[1],
            high=LONGEST_SIDE,
            zero=QT_TRANSLATE_NOOP("Options", "Automatic"),
        ),
        Text(
            key="map_code",
            label=QT_TRANSLATE_NOOP("Options", "Map code"),
            help=QT_TRANSLATE_NOOP(
                "Options", "Play on the land of an earlier game, at its size. The parts are hidden anew."
            ),
        ),
        Number(
            key="month_limit",
            label=QT_TRANSLATE_NOOP("Options", "Month limit"),
            help=QT_TRANSLATE_NOOP("Options", "After this many months the best score wins."),
            default=120,
            low=1,
            high=10_000,
            zero=QT_TRANSLATE_NOOP("Options", "No limit"),
        ),
        Number(
            key="winning_score",
            label=QT_TRANSLATE_NOOP("Options", "Winning score"),
            help=QT_TRANSLATE_NOOP(
                "Options", "The game ends once someone has this score. A part counts most."
            ),
            default=0,
            low=100,
            high=100_000,
            zero=QT_TRANSLATE_NOOP("Options", "None"),
            unless=(("flagship", True), ("flagship_victory", "only")),
        ),
        Number(
            key="safe_months",
            label=QT_TRANSLATE_NOOP("Options", "Months of peace at home"),
            help=QT_TRANSLATE_NOOP(
                "Options", "For this long no rival can assault a home city or cast on it."
            ),
            default=12,
            low=0,
            high=120,
        ),
        Switch(
            key="open_grimoire",
            label=QT_TRANSLATE_NOOP("Options", "Open grimoire"),
            help=QT_TRANSLATE_NOOP("Options", "Everyone can read what a spell does before researching it."),
            default=False,
        ),
    ),
)
