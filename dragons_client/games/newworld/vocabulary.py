"""The translated words and the icons for New World's terms, so that every screen says the same."""

from collections import Counter
from collections.abc import Iterable

from PySide6.QtCore import QCoreApplication, QLocale

from dragons_client.theme.wording import number, plural
from shared.games.newworld.bounds import Kind
from shared.games.newworld.colonies.colony import BuildingKind
from shared.games.newworld.colonies.stores import COMMODITIES, Commodity, Stores
from shared.games.newworld.land.landmarks import KnownLandmark, LandmarkKind
from shared.games.newworld.land.terrain import Terrain
from shared.games.newworld.tribes.tribe import Attitude
from shared.games.newworld.units.unit import Mission
from shared.games.newworld.view import Standing
from shared.translatable import QT_TRANSLATE_NOOP

_UNITS: dict[Kind, str] = {
    "explorer": QT_TRANSLATE_NOOP("NewWorld", "Explorer"),
    "settler": QT_TRANSLATE_NOOP("NewWorld", "Settler"),
    "leader": QT_TRANSLATE_NOOP("NewWorld", "Leader"),
    "infantry": QT_TRANSLATE_NOOP("NewWorld", "Infantry"),
    "cavalry": QT_TRANSLATE_NOOP("NewWorld", "Cavalry"),
    "artillery": QT_TRANSLATE_NOOP("NewWorld", "Artillery"),
    "ship": QT_TRANSLATE_NOOP("NewWorld", "Ship"),
}
_MISSIONS: dict[Mission, str] = {
    "wait": QT_TRANSLATE_NOOP("NewWorld", "Wait"),
    "go": QT_TRANSLATE_NOOP("NewWorld", "Go"),
    "explore": QT_TRANSLATE_NOOP("NewWorld", "Explore"),
    "found": QT_TRANSLATE_NOOP("NewWorld", "Found a colony"),
    "take": QT_TRANSLATE_NOOP("NewWorld", "Take"),
    "destroy": QT_TRANSLATE_NOOP("NewWorld", "Destroy"),
}
_TERRAINS = {
    Terrain.UNKNOWN: QT_TRANSLATE_NOOP("NewWorld", "Unexplored"),
    Terrain.GRASS: QT_TRANSLATE_NOOP("NewWorld", "Grass"),
    Terrain.FOREST: QT_TRANSLATE_NOOP("NewWorld", "Forest"),
    Terrain.JUNGLE: QT_TRANSLATE_NOOP("NewWorld", "Jungle"),
    Terrain.MOUNTAIN: QT_TRANSLATE_NOOP("NewWorld", "Mountain"),
    Terrain.DESERT: QT_TRANSLATE_NOOP("NewWorld", "Desert"),
    Terrain.FROZEN: QT_TRANSLATE_NOOP("NewWorld", "Frozen land"),
    Terrain.RIVER: QT_TRANSLATE_NOOP("NewWorld", "River"),
    Terrain.LAKE: QT_TRANSLATE_NOOP("NewWorld", "Lake"),
    Terrain.OCEAN: QT_TRANSLATE_NOOP("NewWorld", "Ocean"),
}
_BUILDINGS: dict[BuildingKind, str] = {
    "centre": QT_TRANSLATE_NOOP("NewWorld", "City centre"),
    "farm": QT_TRANSLATE_NOOP("NewWorld", "Farm"),
    "metal_mine": QT_TRANSLATE_NOOP("NewWorld", "Metal mine"),
    "gold_mine": QT_TRANSLATE_NOOP("NewWorld", "Gold mine"),
    "mill": QT_TRANSLATE_NOOP("NewWorld", "Mill"),
    "commerce": QT_TRANSLATE_NOOP("NewWorld", "Commerce"),
    "fort": QT_TRANSLATE_NOOP("NewWorld", "Fort"),
    "housing": QT_TRANSLATE_NOOP("NewWorld", "Housing"),
    "tavern": QT_TRANSLATE_NOOP("NewWorld", "Tavern"),
    "church": QT_TRANSLATE_NOOP("NewWorld", "Church"),
    "dock": QT_TRANSLATE_NOOP("NewWorld", "Dock"),
}
_COMMODITIES: dict[Commodity, str] = {
    "gold": QT_TRANSLATE_NOOP("NewWorld", "Gold"),
    "metals": QT_TRANSLATE_NOOP("NewWorld", "Metals"),
    "wood": QT_TRANSLATE_NOOP("NewWorld", "Wood"),
    "crops": QT_TRANSLATE_NOOP("NewWorld", "Crops"),
    "goods": QT_TRANSLATE_NOOP("NewWorld", "Goods"),
}
_LANDMARKS: dict[LandmarkKind, str] = {
    "river": QT_TRANSLATE_NOOP("NewWorld", "Long river"),
    "peak": QT_TRANSLATE_NOOP("NewWorld", "High peak"),
    "lake": QT_TRANSLATE_NOOP("NewWorld", "Great lake"),
}
_STANDINGS: dict[Standing, str] = {
    "team": QT_TRANSLATE_NOOP("NewWorld", "On your team"),
    "peace": QT_TRANSLATE_NOOP("NewWorld", "At peace"),
    "war": QT_TRANSLATE_NOOP("NewWorld", "At war"),
    "peace_offered": QT_TRANSLATE_NOOP("NewWorld", "At war: you offer peace"),
    "peace_asked": QT_TRANSLATE_NOOP("NewWorld", "At war: they ask for peace"),
}
_ATTITUDES: dict[Attitude, str] = {
    "friendly": QT_TRANSLATE_NOOP("NewWorld", "Friendly"),
    "hostile": QT_TRANSLATE_NOOP("NewWorld", "Hostile"),
    "converted": QT_TRANSLATE_NOOP("NewWorld", "Converted"),
}
_MISSION_ICONS: dict[Mission, str] = {
    "wait": "hourglass",
    "go": "route",
    "explore": "compass",
    "found": "colony",
    "take": "flag",
    "destroy": "sword",
}


def _said(words: str) -> str:
    return QCoreApplication.translate("NewWorld", words)


def unit_name(kind: Kind) -> str:
    return _said(_UNITS[kind])


def mission_name(mission: Mission) -> str:
    return _said(_MISSIONS[mission])


def terrain_name(terrain: Terrain) -> str:
    return _said(_TERRAINS[terrain])


def building_name(kind: BuildingKind) -> str:
    return _said(_BUILDINGS[kind])


def commodity_name(commodity: Commodity) -> str:
    return _said(_COMMODITIES[commodity])


def landmark_name(kind: LandmarkKind) -> str:
    return _said(_LANDMARKS[kind])


def standing_name(standing: Standing) -> str:
    return _said(_STANDINGS[standing])


def attitude_name(attitude: Attitude) -> str:
    return _said(_ATTITUDES[attitude])


def levelled(name: str, level: int) -> str:
    return QCoreApplication.translate("NewWorld", "{name}, level {level}").format(name=name, level=level)


def stores_text(stores: Stores) -> str:
    """``15 gold, 20 wood``"""
    some = QCoreApplication.translate("NewWorld", "{n} {commodity}")
    single = {
        "metals": QCoreApplication.translate("NewWorld", "1 metal"),
        "crops": QCoreApplication.translate("NewWorld", "1 crop"),
        "goods": QCoreApplication.translate("NewWorld", "1 good"),
    }
    return ", ".join(
        single[each]
        if stores[each] == 1 and each in single
        else some.format(n=number(stores[each]), commodity=commodity_name(each).lower())
        for each in COMMODITIES
        if stores[each]
    )


def amounts(stores: Stores) -> str:
    """``Gold 15, Wood 20``, for a list of figures."""
    parts = [f"{commodity_name(each)} {number(stores[each])}" for each in COMMODITIES if stores[each]]
    return ", ".join(parts) or QCoreApplication.translate("NewWorld", "nothing")


def percent(share: int) -> str:
    return QCoreApplication.translate("NewWorld", "{n}%").format(n=share)


def landmark_title(landmark: KnownLandmark) -> str:
    """The name that its finder gave it, which is a user's text, or else its kind."""
    return landmark.name or landmark_name(landmark.kind)


def commodity_icon(commodity: Commodity) -> str:
    return "coin" if commodity == "gold" else commodity


def mission_icon(mission: Mission) -> str:
    return _MISSION_ICONS[mission]


def refusal(reason: str) -> str:
    """A reason from the shared checks."""
    return QCoreApplication.translate("Orders", reason)


def listed(names: Iterable[str]) -> str:
    """``Farm ×2 and Mill``."""
    several = QCoreApplication.translate("Log", "{name} ×{n}")
    counted = Counter(names).items()
    return QLocale().createSeparatedList(
        [several.format(name=name, n=n) if n > 1 else name for name, n in counted]
    )


def units_listed(kinds: Iterable[Kind]) -> str:
    return listed(map(unit_name, kinds))


def due(turns: int) -> str:
    return plural(
        turns,
        QCoreApplication.translate("NewWorld", "next turn"),
        QCoreApplication.translate("NewWorld", "in {n} turns"),
    )
