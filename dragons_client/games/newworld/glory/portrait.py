"""A nation's picture, composed from its abilities, so that one built by a player or a host has one too."""

from functools import lru_cache, partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from dragons_client.encyclopedia.article import Picture
from dragons_client.games.newworld.drawing.buildings import paint_building
from dragons_client.games.newworld.encyclopedia.plates import OURS, scene, unit
from dragons_client.theme.heraldry import Arms
from shared.games.newworld.bounds import Kind
from shared.games.newworld.colonies.colony import BuildingKind
from shared.games.newworld.glory.charter import Ability, Charter
from shared.games.newworld.land.terrain import Terrain

_BUILDINGS: dict[Ability, BuildingKind] = {
    "miser": "gold_mine", "builder": "centre", "conqueror": "fort", "pacifist": "farm", "trader": "commerce",
    "missionary": "church", "diplomat": "housing", "pirate": "dock", "gambler": "tavern",
}  # fmt: skip
_UNITS: dict[Ability, Kind] = {
    "ally": "cavalry", "revolutionary": "infantry", "trickster": "explorer", "general": "leader",
    "spy": "explorer", "colonist": "settler",
}  # fmt: skip
_LANDS: dict[Ability, Terrain] = {
    "miser": Terrain.MOUNTAIN, "conqueror": Terrain.MOUNTAIN, "trader": Terrain.DESERT,
    "gambler": Terrain.DESERT, "pirate": Terrain.JUNGLE, "revolutionary": Terrain.FOREST,
    "missionary": Terrain.FOREST, "spy": Terrain.FROZEN,
}  # fmt: skip


def portrait(charter: Charter | None, arms: Arms = OURS) -> Picture:
    """One that is yet to be dealt is a ship at sea."""

    def paint(painter: QPainter, box: QRectF) -> None:
        size = box.size() * painter.device().devicePixelRatioF()
        abilities = charter.abilities if charter else None
        painter.drawImage(box, _painted(abilities, arms, round(size.width()), round(size.height())))

    return paint


@lru_cache(maxsize=48)
def _painted(abilities: tuple[Ability, ...] | None, arms: Arms, width: int, height: int) -> QImage:
    if abilities is None:
        picture = scene(Terrain.OCEAN, [unit("ship", arms=arms)])
    else:
        land = _LANDS.get(abilities[0], Terrain.GRASS) if abilities else Terrain.GRASS
        picture = scene(land, [_emblem(each, arms) for each in abilities] or [unit("settler", arms=arms)])
    image = QImage(max(1, width), max(1, height), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        picture(painter, QRectF(image.rect()))
    return image


def _emblem(ability: Ability, arms: Arms) -> Picture:
    if ability in _UNITS:
        return unit(_UNITS[ability], arms=arms, facing=-1 if ability == "trickster" else 1)
    return partial(paint_building, kind=_BUILDINGS[ability], level=3, arms=arms)
