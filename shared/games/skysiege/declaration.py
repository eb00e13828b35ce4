"""Sky Siege's title, seats, bots and host options."""

from shared.games.declaration import Declaration, Preset
from shared.games.options import SIDED_OPTIONS, Choice, Number, Options, Switch
from shared.games.skysiege.rules import RuleBook
from shared.mistake import Mistake
from shared.translatable import QT_TRANSLATE_NOOP

MOST_A_SIDE = 8


def _check_together(options: Options, seats: int) -> None:
    wait, limit = int(options["wait_seconds"]), int(options["minute_limit"])
    if wait >= 60 * limit:
        line = QT_TRANSLATE_NOOP(
            "Refusals", "with a wait of {0} seconds, the minute limit of {1} comes before any dragon"
        )
        raise Mistake(line.format(wait, limit))


def _under(book: RuleBook) -> Declaration:
    return DECLARATION.offering({"map": tuple((name, sky.title) for name, sky in book.maps.items())})


DECLARATION: Declaration = Declaration(
    name="skysiege",
    title=QT_TRANSLATE_NOOP("Options", "Sky Siege"),
    blurb=QT_TRANSLATE_NOOP(
        "Options", "Two teams fly, build among drifting isles, and bring down the other's roosts."
    ),
    live=True,
    sides=(QT_TRANSLATE_NOOP("Options", "Azure"), QT_TRANSLATE_NOOP("Options", "Amber")),
    most_seats=2 * MOST_A_SIDE,
    default_seats=6,
    bot_levels=("idle", "random", "easy", "normal", "hard"),
    check_together=_check_together,
    under_rules=_under,
    presets=(
        Preset(
            "quick",
            QT_TRANSLATE_NOOP("Options", "Quick"),
            QT_TRANSLATE_NOOP("Options", "A small sky, and over in fifteen minutes at most."),
            {"map": "narrows", "victory": "home", "tough_home": False, "minute_limit": 15},
        ),
        Preset(
            "classic",
            QT_TRANSLATE_NOOP("Options", "Classic"),
            QT_TRANSLATE_NOOP("Options", "Every roost must fall. About fifteen minutes."),
            {"map": "twin_orbits", "victory": "all", "tough_home": False, "minute_limit": 30},
        ),
        Preset(
            "epic",
            QT_TRANSLATE_NOOP("Options", "Epic"),
            QT_TRANSLATE_NOOP("Options", "Tough starting roosts, and up to an hour."),
            {"map": "twin_orbits", "victory": "all", "tough_home": True, "minute_limit": 60},
        ),
    ),
    options=(
        Choice(
            key="map",
            label=QT_TRANSLATE_NOOP("Options", "Map"),
            help=QT_TRANSLATE_NOOP("Options", "How the isles, towers and roosts circle the sun."),
            default="twin_orbits",
            extensible=True,
            choices=(
                ("twin_orbits", QT_TRANSLATE_NOOP("Options", "Twin Orbits")),
                ("narrows", QT_TRANSLATE_NOOP("Options", "The Narrows")),
            ),
        ),
        Choice(
            key="victory",
            label=QT_TRANSLATE_NOOP("Options", "Victory"),
            help=QT_TRANSLATE_NOOP("Options", "What a team must bring down to win."),
            default="all",
            choices=(
                ("all", QT_TRANSLATE_NOOP("Options", "All enemy roosts")),
                ("home", QT_TRANSLATE_NOOP("Options", "The starting roost")),
            ),
        ),
        Switch(
            key="tough_home",
            label=QT_TRANSLATE_NOOP("Options", "A tougher starting roost"),
            help=QT_TRANSLATE_NOOP("Options", "It has more hit points, and armour."),
            default=False,
        ),
        Number(
            key="wait_seconds",
            label=QT_TRANSLATE_NOOP("Options", "Seconds before reappearing"),
            help=QT_TRANSLATE_NOOP("Options", "How long a player waits for a new dragon."),
            default=5,
            low=1,
            high=60,
        ),
        Switch(
            key="gold_while_waiting",
            label=QT_TRANSLATE_NOOP("Options", "Gold grows during the wait"),
            help=QT_TRANSLATE_NOOP("Options", "Otherwise it stands still until the wait is over."),
            default=True,
        ),
        Switch(
            key="gold_curve",
            label=QT_TRANSLATE_NOOP("Options", "Gold grows faster when low"),
            help=QT_TRANSLATE_NOOP("Options", "And slowly when the purse is nearly full."),
            default=True,
        ),
        Switch(
            key="unlocking",
            label=QT_TRANSLATE_NOOP("Options", "Breeds must be unlocked"),
            help=QT_TRANSLATE_NOOP(
                "Options", "The first dragon of a breed is dear, and later ones are cheap."
            ),
            default=False,
        ),
        Switch(
            key="team_purse",
            label=QT_TRANSLATE_NOOP("Options", "One purse for the team"),
            help=QT_TRANSLATE_NOOP("Options", "Team-mates earn and spend the same gold."),
            default=False,
        ),
        Switch(
            key="towers_consume",
            label=QT_TRANSLATE_NOOP("Options", "Towers consume dragons"),
            help=QT_TRANSLATE_NOOP(
                "Options", "Whoever finishes a tower becomes its guns, which follow the breed and its price."
            ),
            default=False,
        ),
        Number(
            key="minute_limit",
            label=QT_TRANSLATE_NOOP("Options", "Minute limit"),
            help=QT_TRANSLATE_NOOP(
                "Options", "After this long the team with more roosts wins, or else the better score."
            ),
            default=30,
            low=1,
            high=600,
        ),
        *SIDED_OPTIONS,
    ),
)
