"""Broken Throne's title, seats, bots and host options."""

from shared.games.declaration import Declaration, Preset
from shared.games.options import LIVE_OPTIONS, Number, Options
from shared.games.throne.squares import LONGEST_SIDE
from shared.mistake import Mistake
from shared.translatable import QT_TRANSLATE_NOOP

SHORTEST_SIDE = 10
SHORTEST_SIDE_FOR_A_CROWD = 16
"""For more than four players."""


def _check_together(options: Options, seats: int) -> None:
    width, height, least = int(options["width"]), int(options["height"]), SHORTEST_SIDE_FOR_A_CROWD
    if seats > 4 and min(width, height) < least:
        line = QT_TRANSLATE_NOOP(
            "Refusals", "a board of {0}x{1} is too small for {2} players, who need {3}x{4}"
        )
        raise Mistake(line.format(width, height, seats, least, least))


DECLARATION = Declaration(
    name="throne",
    title=QT_TRANSLATE_NOOP("Options", "Broken Throne"),
    blurb=QT_TRANSLATE_NOOP(
        "Options", "No turns: raise troops, and take every rival city before yours fall."
    ),
    live=True,
    most_seats=8,
    default_seats=4,
    bot_levels=("idle", "random", "easy", "normal", "hard"),
    check_together=_check_together,
    presets=(
        Preset(
            "quick",
            QT_TRANSLATE_NOOP("Options", "Quick"),
            QT_TRANSLATE_NOOP("Options", "A brisk pace, and over in ten minutes at most."),
            {"width": 16, "height": 16, "pace": 130, "minute_limit": 10},
        ),
        Preset(
            "classic",
            QT_TRANSLATE_NOOP("Options", "Classic"),
            QT_TRANSLATE_NOOP("Options", "The usual board, for ten to twenty minutes."),
            {"width": 16, "height": 16, "pace": 100, "minute_limit": 40},
        ),
        Preset(
            "epic",
            QT_TRANSLATE_NOOP("Options", "Epic"),
            QT_TRANSLATE_NOOP("Options", "A large board, and up to two hours."),
            {"width": 24, "height": 24, "pace": 100, "minute_limit": 120},
        ),
    ),
    options=(
        Number(
            key="width",
            label=QT_TRANSLATE_NOOP("Options", "Board width"),
            help=QT_TRANSLATE_NOOP("Options", "Squares from west to east."),
            default=16,
            low=SHORTEST_SIDE,
            high=LONGEST_SIDE,
        ),
        Number(
            key="height",
            label=QT_TRANSLATE_NOOP("Options", "Board height"),
            help=QT_TRANSLATE_NOOP("Options", "Squares from north to south."),
            default=16,
            low=SHORTEST_SIDE,
            high=LONGEST_SIDE,
        ),
        Number(
            key="pace",
            label=QT_TRANSLATE_NOOP("Options", "Pace, in percent"),
            help=QT_TRANSLATE_NOOP("Options", "How fast points and recruits come. 50 is half as fast."),
            default=100,
            low=25,
            high=2000,
        ),
        Number(
            key="minute_limit",
            label=QT_TRANSLATE_NOOP("Options", "Minute limit"),
            help=QT_TRANSLATE_NOOP(
                "Options", "After this long the best score wins. Cities count most, then towns and land."
            ),
            default=40,
            low=1,
            high=600,
        ),
        *LIVE_OPTIONS,
    ),
)
