"""Colonies and villages on the map, with their land, buildings, banners and name plates."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from dragons_client.games.interface import Seat
from dragons_client.games.newworld.drawing.buildings import paint_building
from dragons_client.games.newworld.drawing.figures import LIVERY
from dragons_client.mapview.border import Border
from dragons_client.mapview.camera import Camera
from dragons_client.mapview.sprites import draw_sprite
from dragons_client.mapview.stamps import PLATE_HEIGHT, WAVE_BEATS, banner, dot, name_plate, shield, stamp
from dragons_client.theme import fonts
from dragons_client.theme.heraldry import Arms
from shared.games.newworld.colonies.colony import Colony
from shared.games.newworld.land.terrain import WALKABLE
from shared.games.newworld.tribes.tribe import Attitude
from shared.games.newworld.view import SeenColony, View
from shared.grid.geometry import Area

RANGE_COLOURS: dict[Attitude, QColor] = {
    "friendly": QColor("#8A5418"),
    "hostile": QColor("#C8321E"),
    "converted": QColor("#12806E"),
}

_ROOF_HEIGHTS = (24, 31, 38, 44)
_SMALLEST_SCALE = 0.45
_NAMED_FROM_ZOOM = 21
_WIDEST_REACH = 110
"""Pixels from a town to the end of the longest name."""


def paint_village(painter: QPainter, rect: QRect | QRectF) -> None:
    _paint_in(painter, QRectF(rect), "village", None)


def _paint_in(painter: QPainter, box: QRectF, name: str, arms: Arms | None) -> None:
    scale = min(box.width(), box.height()) / 56
    livery = (LIVERY, arms.field.name()) if arms else None
    draw_sprite(painter, name, box.center() + QPointF(0, 19 * scale), scale, livery)


def _art_of(level: int) -> str:
    return f"colony-{min(level, len(_ROOF_HEIGHTS))}"


@dataclass(frozen=True)
class _Town:
    area: Area
    name: str
    arms: Arms | None
    """None for a village."""
    level: int = 1
    own: bool = False

    def box(self, camera: Camera) -> QRectF:
        side = 72 * max(_SMALLEST_SCALE, camera.scale)
        return QRectF(-side / 2, -side * 0.55, side, side).translated(camera.middle(self.area))

    def plate(self, camera: Camera) -> tuple[QImage, QRectF] | None:
        if camera.zoom < _NAMED_FROM_ZOOM:
            return None
        size = fonts.SMALL if camera.scale < 0.8 else fonts.LABEL
        image = name_plate(self.name, self.arms, self.own, self.arms is not None, size, camera.ratio)
        box = QRectF(0, 0, image.width() / camera.ratio, PLATE_HEIGHT)
        box.moveCenter(camera.point(self.area[0] + 0.5, self.area[1] + 1) + QPointF(0, PLATE_HEIGHT / 2))
        return image, box


class Towns:
    def __init__(self, view: View, seats: Sequence[Seat]) -> None:
        self._rules, chart = view.rules.colonies, view.chart
        colonies: list[Colony | SeenColony] = [*view.colonies, *view.seen_colonies]
        towns = [_Town(c.area, c.name, seats[c.seat].arms, c.level, c.seat == view.seat) for c in colonies]
        towns += [_Town(tribe.area, tribe.name, None) for tribe in view.tribes]
        self._towns = sorted(towns, key=lambda town: town.area[1])
        self._buildings = sorted(
            ((each, seats[colony.seat].arms) for colony in view.colonies for each in colony.buildings[1:]),
            key=lambda pair: pair[0].area[1],
        )

        def is_dry(area: Area) -> bool:
            return chart.terrain_at(area) in WALKABLE

        self._borders = [
            Border(each.area, each.range, RANGE_COLOURS[each.attitude], is_dry, dotted=True)
            for each in view.tribes
        ]
        for colony in colonies:
            reach, colour = self._rules.at_level(colony.level).reach, seats[colony.seat].arms.field
            self._borders.append(Border(colony.area, reach, colour, is_dry, dotted=False))

    def at(self, camera: Camera, pixel: QPointF) -> Area | None:
        """The town whose name is at this pixel, which lies beyond its square."""
        plates = ((town.area, town.plate(camera)) for town in reversed(self._shown(camera)))
        return next((area for area, plate in plates if plate and plate[1].contains(pixel)), None)

    def draw(self, painter: QPainter, camera: Camera) -> None:
        for border in self._borders:
            border.draw(painter, camera)
        for building, arms in self._buildings:
            if camera.shows(*building.area, 3):
                size = self._rules.buildings[building.kind].size
                plot = camera.rect(*building.area, size, size)
                paint_building(painter, plot, building.kind, building.level, arms)
        for town in self._shown(camera):
            _paint_in(painter, town.box(camera), _art_of(town.level) if town.arms else "village", town.arms)

    def draw_banners(self, painter: QPainter, camera: Camera, beat: int) -> None:
        for town in self._shown(camera):
            if town.arms:
                box = town.box(camera)
                scale, roof = box.width() / 56, _ROOF_HEIGHTS[min(town.level, len(_ROOF_HEIGHTS)) - 1]
                wave = (beat + town.area[0]) % WAVE_BEATS if camera.scale > 0.6 else 0
                flag = banner(town.arms, round(24 * scale), wave, camera.ratio)
                stamp(painter, flag, box.center() + QPointF(0, (19 - roof) * scale))

    def draw_names(self, painter: QPainter, camera: Camera) -> None:
        for town in self._shown(camera):
            if plate := town.plate(camera):
                stamp(painter, plate[0], plate[1].center())

    def draw_small(self, painter: QPainter, pixel_of: Callable[[Area], QPointF], ratio: float) -> None:
        for town in self._towns:
            mark = shield(town.arms, 12, ratio) if town.arms else dot("#C99A5A", 2, ratio)
            stamp(painter, mark, pixel_of(town.area))

    def _shown(self, camera: Camera) -> list[_Town]:
        margin = 2 + _WIDEST_REACH / camera.cell
        return [town for town in self._towns if camera.shows(*town.area, margin)]
