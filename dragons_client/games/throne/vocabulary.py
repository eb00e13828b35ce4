"""Broken Throne's names for things."""

from PySide6.QtCore import QCoreApplication

from dragons_client.theme.wording import plural
from shared.games.throne.terrain import Terrain
from shared.translatable import QT_TRANSLATE_NOOP

_TERRAINS = {
    Terrain.PLAINS: QT_TRANSLATE_NOOP("Throne", "Plains"),
    Terrain.TOWN: QT_TRANSLATE_NOOP("Throne", "Town"),
    Terrain.CITY: QT_TRANSLATE_NOOP("Throne", "City"),
    Terrain.FOREST: QT_TRANSLATE_NOOP("Throne", "Forest"),
    Terrain.MOUNTAIN: QT_TRANSLATE_NOOP("Throne", "Mountain"),
    Terrain.SWAMP: QT_TRANSLATE_NOOP("Throne", "Swamp"),
    Terrain.CRAG: QT_TRANSLATE_NOOP("Throne", "Crag"),
}
_TRAITS = {
    Terrain.PLAINS: QT_TRANSLATE_NOOP("Throne", "Many people"),
    Terrain.TOWN: QT_TRANSLATE_NOOP("Throne", "Recruits"),
    Terrain.CITY: QT_TRANSLATE_NOOP("Throne", "Recruits, earns"),
    Terrain.FOREST: QT_TRANSLATE_NOOP("Throne", "Hides troops"),
    Terrain.MOUNTAIN: QT_TRANSLATE_NOOP("Throne", "Turns some back"),
    Terrain.SWAMP: QT_TRANSLATE_NOOP("Throne", "May swallow one"),
    Terrain.CRAG: QT_TRANSLATE_NOOP("Throne", "No way through"),
}


def terrain_name(terrain: Terrain) -> str:
    return QCoreApplication.translate("Throne", _TERRAINS[terrain])


def terrain_trait(terrain: Terrain) -> str:
    return QCoreApplication.translate("Throne", _TRAITS[terrain])


def troops_text(count: int | None) -> str:
    if count is None:
        return QCoreApplication.translate("Throne", "troops unknown")
    if count == 0:
        return QCoreApplication.translate("Throne", "no troops")
    one = QCoreApplication.translate("Throne", "1 troop")
    return plural(count, one, QCoreApplication.translate("Throne", "{n} troops"))


def refusal_text(reason: str) -> str:
    return QCoreApplication.translate("Orders", reason)
