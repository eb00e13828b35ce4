"""Long Winter's host option."""

from shared.games.declaration import Scenario
from shared.games.options import Number
from shared.translatable import QT_TRANSLATE_NOOP

WINTER = Scenario(
    name="winter",
    title=QT_TRANSLATE_NOOP("Options", "Long Winter"),
    blurb=QT_TRANSLATE_NOOP("Options", "Frost closes in from the edges, and the game ends on time."),
    icon="snow",
    options=(
        Number(
            key="winter_months",
            label=QT_TRANSLATE_NOOP("Options", "Last month"),
            help=QT_TRANSLATE_NOOP(
                "Options",
                "By then frost covers the map, and the game ends. An earlier limit takes its place.",
            ),
            default=60,
            low=10,
            high=1000,
        ),
    ),
)
