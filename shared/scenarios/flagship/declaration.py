"""Flagship's host options. A game adds those that make up its piece."""

from shared.games.declaration import Chooser, Scenario
from shared.games.options import Choice, Number, Option, Options
from shared.mistake import Mistake
from shared.translatable import QT_TRANSLATE_NOOP

_CHOOSERS: dict[object, Chooser] = {"seats": "host", "players": "player"}
_OPTIONS = (
    Number(
        key="flagship_spoils",
        label=QT_TRANSLATE_NOOP("Options", "Spoils, in percent"),
        help=QT_TRANSLATE_NOOP(
            "Options", "The victor gets this share of a beaten player's holdings. The rest is destroyed."
        ),
        default=50,
        low=0,
        high=100,
    ),
    Choice(
        key="flagship_leash",
        label=QT_TRANSLATE_NOOP("Options", "Leash"),
        help=QT_TRANSLATE_NOOP("Options", "A flagship that ends a turn past its leash is pulled back."),
        default="home",
        choices=(
            ("none", QT_TRANSLATE_NOOP("Options", "No leash")),
            ("city", QT_TRANSLATE_NOOP("Options", "Near any city")),
            ("home", QT_TRANSLATE_NOOP("Options", "Near home")),
        ),
    ),
    Number(
        key="flagship_range",
        label=QT_TRANSLATE_NOOP("Options", "Length of the leash"),
        help=QT_TRANSLATE_NOOP("Options", "In areas, as the crow flies."),
        default=6,
        low=1,
        high=100,
        needs=(("flagship_leash", ("city", "home")),),
    ),
    Choice(
        key="flagship_disclosure",
        label=QT_TRANSLATE_NOOP("Options", "Disclosure"),
        help=QT_TRANSLATE_NOOP("Options", "What each player is told of the others' flagships."),
        default="shuffled",
        choices=(
            ("own", QT_TRANSLATE_NOOP("Options", "Each knows only their own")),
            ("shuffled", QT_TRANSLATE_NOOP("Options", "Named, without owners")),
            ("owners", QT_TRANSLATE_NOOP("Options", "Named, with owners")),
        ),
    ),
    Choice(
        key="flagship_victory",
        label=QT_TRANSLATE_NOOP("Options", "Victory"),
        help=QT_TRANSLATE_NOOP(
            "Options", "With the last flagship only, no score wins: if time runs out, all survivors do."
        ),
        default="only",
        choices=(
            ("only", QT_TRANSLATE_NOOP("Options", "Last flagship only")),
            ("alongside", QT_TRANSLATE_NOOP("Options", "Last flagship, or as usual")),
        ),
    ),
    Choice(
        key="flagship_piece",
        label=QT_TRANSLATE_NOOP("Options", "Who builds the flagships"),
        help=QT_TRANSLATE_NOOP("Options", "A seat with no build of its own gets the one for all."),
        default="all",
        choices=(
            ("all", QT_TRANSLATE_NOOP("Options", "The host, one for all")),
            ("seats", QT_TRANSLATE_NOOP("Options", "The host, for each seat")),
            ("players", QT_TRANSLATE_NOOP("Options", "Each player")),
        ),
    ),
)


def chooser(options: Options) -> Chooser | None:
    return _CHOOSERS.get(options["flagship_piece"])


def checked_chooser(options: Options) -> Chooser | None:
    """Raises Mistake if a seat has a build of its own where all are to have the same."""
    who = chooser(options)
    own = next((key for key in options if key.startswith("flagship_") and "." in key), None)
    if who is None and own:
        raise Mistake(f"{own} needs flagship_piece to be seats or players")
    return who


def flagship_scenario(build: tuple[Option, ...]) -> Scenario:
    return Scenario(
        name="flagship",
        title=QT_TRANSLATE_NOOP("Options", "Flagship"),
        blurb=QT_TRANSLATE_NOOP("Options", "Keep your flagship alive, and hunt the others'."),
        icon="flagship",
        options=_OPTIONS,
        seat_options=build,
        seat_chooser=chooser,
    )
