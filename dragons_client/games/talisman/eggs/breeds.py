"""How the chamber tells the breeds apart, other than by colour."""

from PySide6.QtCore import QCoreApplication

from shared.games.talisman.rules import Breed
from shared.translatable import QT_TRANSLATE_NOOP

BREED_ICONS: dict[Breed, str] = {
    "strong": "fist",
    "armoured": "shield",
    "swift": "wing",
    "keen": "eye",
    "stealthy": "moon",
}
_VIRTUES: dict[Breed, str] = {
    "strong": QT_TRANSLATE_NOOP("Breeds", "Strong dragons hit hardest."),
    "armoured": QT_TRANSLATE_NOOP("Breeds", "Armoured dragons shrug off blows."),
    "swift": QT_TRANSLATE_NOOP("Breeds", "Swift dragons fly farthest in a month."),
    "keen": QT_TRANSLATE_NOOP("Breeds", "Keen dragons are the best at searching and spotting."),
    "stealthy": QT_TRANSLATE_NOOP("Breeds", "Stealthy dragons slip past rivals unseen."),
}


def virtue(breed: Breed) -> str:
    return QCoreApplication.translate("Breeds", _VIRTUES[breed])
