"""The picture of each kind of building at each level, painted once for each size."""

from collections.abc import Callable
from functools import lru_cache

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QImage, QPainter

from dragons_client.games.newworld.drawing import town, works
from dragons_client.games.newworld.drawing.carpentry import Carpenter
from dragons_client.mapview.stamps import blank
from dragons_client.theme.art import device_pixels, device_scale
from dragons_client.theme.heraldry import Arms
from shared.games.newworld.colonies.colony import BuildingKind

_DRAWINGS: dict[BuildingKind, tuple[Callable[[Carpenter, int], None], int]] = {
    "centre": (town.centre, 100),
    "farm": (works.farm, 200),
    "metal_mine": (works.metal_mine, 100),
    "gold_mine": (works.gold_mine, 100),
    "mill": (works.mill, 100),
    "commerce": (town.commerce, 100),
    "fort": (town.fort, 200),
    "housing": (town.housing, 100),
    "tavern": (town.tavern, 100),
    "church": (town.church, 100),
    "dock": (works.dock, 100),
}
_MARGIN = 0.2


def paint_building(
    painter: QPainter,
    rect: QRect | QRectF,
    kind: BuildingKind,
    level: int,
    arms: Arms | None = None,
    *,
    scaffolded: bool = False,
) -> None:
    """``rect`` is the land that it stands on. Spires and flags may rise a fifth of that above it."""
    box = QRectF(rect)
    side = min(box.width(), box.height())
    scale = device_scale(painter)
    image = _picture(kind, level, arms, scaffolded, device_pixels(painter, side))
    target = QRectF(0, 0, image.width() / scale, image.height() / scale)
    target.moveCenter(box.center())
    painter.drawImage(target, image)


@lru_cache(maxsize=160)
def _picture(kind: BuildingKind, level: int, arms: Arms | None, scaffolded: bool, pixels: int) -> QImage:
    drawing, units = _DRAWINGS[kind]
    whole = pixels + 2 * round(pixels * _MARGIN)
    with blank(whole, whole, 1) as (image, painter):
        painter.scale(pixels / units, pixels / units)
        painter.translate(-units / 2, -units / 2)
        carpenter = Carpenter(painter, arms)
        drawing(carpenter, level)
        if scaffolded:
            # What is not built yet is a pale sketch of itself.
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
            carpenter.wash("#F6EBCB", 0.35, units / 2, units / 2, units, units)
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
            town.scaffold(carpenter, units)
    return image
