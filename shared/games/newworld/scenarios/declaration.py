"""Flagship in New World, and the level of the ship that is its piece."""

from shared.games.newworld.bounds import MOST_LEVEL
from shared.games.options import Number, Options, seat_value
from shared.mistake import Mistake
from shared.scenarios.flagship.declaration import checked_chooser, flagship_scenario
from shared.translatable import QT_TRANSLATE_NOOP

_LEVEL = Number(
    key="flagship_level",
    label=QT_TRANSLATE_NOOP("Options", "Flagship's level"),
    help=QT_TRANSLATE_NOOP(
        "Options", "It is a ship of this level. A player may choose none above the host's."
    ),
    default=2,
    low=1,
    high=MOST_LEVEL,
)

SCENARIOS = (flagship_scenario((_LEVEL,)),)


def check_levels(options: Options, seats: int) -> None:
    """Raises Mistake for a level that is not open to its seat."""
    most = int(options[_LEVEL.key])
    for seat in range(seats if checked_chooser(options) == "player" else 0):
        if int(seat_value(options, _LEVEL.key, seat)) > most:
            line = QT_TRANSLATE_NOOP("Refusals", "a player's flagship may be of level {0} at most")
            raise Mistake(line.format(most))
