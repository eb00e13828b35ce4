"""The names that a bot gives to the landmarks that it finds."""

from shared.dice import Dice
from shared.games.newworld.checking import MOST_NAMINGS
from shared.games.newworld.land.landmarks import LandmarkKind
from shared.games.newworld.plan import Naming
from shared.games.newworld.view import View

_HEADS = (
    "Ash", "Cloud", "Copper", "Crow", "Dusk", "Ember", "Frost", "Grey", "Hawk", "Lantern", "Mist", "Moon",
    "Reed", "Silver", "Storm", "Thorn",
)  # fmt: skip
_TAILS: dict[LandmarkKind, tuple[str, ...]] = {
    "river": ("water", "run", "flow"),
    "peak": ("horn", "spire", "top"),
    "lake": ("mere", "pool", "glass"),
}


def namings(view: View, dice: Dice) -> tuple[Naming, ...]:
    """None repeats a name on its chart, while others are left."""
    taken, given = {mark.name for mark in view.landmarks}, []
    for mark in view.landmarks:
        if mark.finder == view.seat and not mark.name:
            names = [head + tail for head in _HEADS for tail in _TAILS[mark.kind]]
            given.append(Naming(mark.area, dice.pick([name for name in names if name not in taken] or names)))
            taken.add(given[-1].name)
    return tuple(given[:MOST_NAMINGS])
