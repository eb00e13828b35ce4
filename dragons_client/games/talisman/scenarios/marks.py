"""Which dragons are shown as flagships: the player's own, and those that Disclosure names."""

from PySide6.QtCore import QCoreApplication

from shared.games.talisman.view import View
from shared.scenarios.stack import flagship_sight


def is_flagship(view: View, dragon: int | None) -> bool:
    """One that has changed hands is a common dragon to its new owner."""
    sight = flagship_sight(view)
    return bool(sight and dragon is not None and dragon in (sight.own, *(each.id for each in sight.named)))


def was_flagship(view: View, dragon: int | None, month: int) -> bool:
    """Whether it is known to have been one in that month."""
    sight = flagship_sight(view)
    fell_since = sight and any(fall.id == dragon and fall.turn >= month for fall in sight.falls)
    return bool(fell_since) or is_flagship(view, dragon)


def dragon_icon(view: View, dragon: int, otherwise: str = "dragon") -> str:
    return "flagship" if is_flagship(view, dragon) else otherwise


def titled(view: View, dragon: int, name: str) -> str:
    if not is_flagship(view, dragon):
        return name
    return QCoreApplication.translate("Flagship", "Flagship {name}").format(name=name)
