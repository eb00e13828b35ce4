"""Who may name a landmark."""

from shared.games.newworld.plan import Naming
from shared.games.newworld.view import View
from shared.games.uploads import name_fault
from shared.translatable import QT_TRANSLATE_NOOP


def naming_fault(view: View, naming: Naming) -> str | None:
    mark = next((mark for mark in view.landmarks if mark.area == naming.area), None)
    if mark is None or mark.finder != view.seat:
        return QT_TRANSLATE_NOOP("Orders", "Only the first to find a landmark may name it.")
    if mark.name:
        return QT_TRANSLATE_NOOP("Orders", "That landmark already has a name.")
    return name_fault(naming.name or " ")
