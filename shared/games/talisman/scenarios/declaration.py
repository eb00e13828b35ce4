"""The scenarios that Talisman offers, and the build of the elder dragon that is its flagship."""

from shared.games.options import Choice, Number, Options, seat_value
from shared.mistake import Mistake
from shared.scenarios.flagship.declaration import checked_chooser, flagship_scenario
from shared.scenarios.winter.declaration import WINTER
from shared.translatable import QT_TRANSLATE_NOOP

_BREED = Choice(
    key="flagship_breed",
    label=QT_TRANSLATE_NOOP("Options", "Flagship's breed"),
    help=QT_TRANSLATE_NOOP("Options", "The flagship is an elder dragon of this breed."),
    default="armoured",
    choices=(
        ("strong", QT_TRANSLATE_NOOP("Options", "Strong")),
        ("armoured", QT_TRANSLATE_NOOP("Options", "Armoured")),
        ("swift", QT_TRANSLATE_NOOP("Options", "Swift")),
        ("keen", QT_TRANSLATE_NOOP("Options", "Keen")),
        ("stealthy", QT_TRANSLATE_NOOP("Options", "Stealthy")),
    ),
)
_TRAIT_HELP = QT_TRANSLATE_NOOP(
    "Options",
    "In percent of an elder's. A player's strength, armour and speed may add up to no more than the host's.",
)
_TRAITS = tuple(
    Number(key=key, label=label, help=_TRAIT_HELP, default=100, low=50, high=200)
    for key, label in (
        ("flagship_strength", QT_TRANSLATE_NOOP("Options", "Flagship's strength")),
        ("flagship_armour", QT_TRANSLATE_NOOP("Options", "Flagship's armour")),
        ("flagship_speed", QT_TRANSLATE_NOOP("Options", "Flagship's speed")),
    )
)

SCENARIOS = (WINTER, flagship_scenario((_BREED, *_TRAITS)))


def check_builds(options: Options, seats: int) -> None:
    """Raises Mistake for a build that is not open to its seat."""
    who = checked_chooser(options)
    most = sum(int(options[trait.key]) for trait in _TRAITS)
    for seat in range(seats if who == "player" else 0):
        if sum(int(seat_value(options, trait.key, seat)) for trait in _TRAITS) > most:
            raise Mistake(f"a player's strength, armour and speed may add up to {most} at most")
