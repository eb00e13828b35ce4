"""Cities on the map, as castles by size with banners and name plates; and parts that lie on the ground."""

from bisect import bisect
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter, QRadialGradient

from dragons_client.games.talisman.bonds import bond_icon
from dragons_client.games.talisman.map import stamps
from dragons_client.games.talisman.map.charting import all_cities
from dragons_client.games.talisman.screen import Wizard
from dragons_client.mapview.camera import Camera
from dragons_client.mapview.sprites import draw_sprite
from dragons_client.mapview.stamps import PLATE_HEIGHT, WAVE_BEATS, banner, name_plate, stamp
from dragons_client.theme import art, fonts, palette
from dragons_client.theme.heraldry import Arms
from shared.games.talisman.view import KnownCity, View
from shared.grid.geometry import Area

_POPULATIONS = (4000, 9000, 18000)
"""From each of these a city has the next larger castle."""
_KEEP_HEIGHTS = (23, 23, 29, 33)
_FREE_ROOF = "#96704A"
_SMALLEST_SCALE = 0.42
_NAMED_FROM_ZOOM = 27
_DETAILED_FROM_ZOOM = 34
"""From farther away, where many cities are in view, roofs are plain and banners still."""
_WIDEST_REACH = 140
"""Pixels from a city to the end of the longest name and its tag."""


@dataclass(frozen=True)
class _Castle:
    area: Area
    name: str
    arms: Arms | None
    size: int
    home: bool
    age: int
    """Months since it was seen."""
    garrisoned: bool
    seal: str

    def scale(self, camera: Camera) -> float:
        return max(_SMALLEST_SCALE, camera.scale) * (1.18 if self.home else 1.04)

    def foot(self, camera: Camera) -> QPointF:
        return camera.point(self.area[0] + (0.68 if self.garrisoned else 0.5), self.area[1] + 0.85)

    def plate(self, camera: Camera) -> tuple[QImage, QRectF] | None:
        if camera.zoom < _NAMED_FROM_ZOOM:
            return None
        size = fonts.SMALL if camera.scale < 0.8 else fonts.BODY if self.home else fonts.LABEL
        image = name_plate(self.name, self.arms, self.home, not self.age, size, camera.ratio)
        box = QRectF(0, 0, image.width() / camera.ratio, PLATE_HEIGHT)
        box.moveCenter(camera.point(self.area[0] + 0.5, self.area[1] + 1) + QPointF(0, box.height() / 2))
        return image, box


class Castles:
    def __init__(self, view: View, wizards: Sequence[Wizard]) -> None:
        occupied = {own.area for own in view.dragons} | {known.area for known in view.known_dragons}
        self._parts = [part.area for part in view.parts if part.area is not None]
        self._castles = [
            _Castle(
                city.area,
                city.name,
                None if city.seat is None else wizards[city.seat].arms,
                bisect(_POPULATIONS, city.population),
                city.home,
                max(0, view.month - city.seen) if isinstance(city, KnownCity) else 0,
                city.area in occupied,
                bond_icon(view, city.seat),
            )
            for city in sorted(all_cities(view), key=lambda city: city.area[1])
        ]
        self._rows = [castle.area[1] for castle in self._castles]

    def at(self, camera: Camera, pixel: QPointF) -> Area | None:
        """The city whose castle or plate is at this pixel, as both reach beyond their area."""
        for castle in reversed(self._shown(camera)):
            scale, plate = castle.scale(camera), castle.plate(camera)
            walls = QRectF(-20 * scale, -28 * scale, 40 * scale, 30 * scale).translated(castle.foot(camera))
            if walls.contains(pixel) or (plate and plate[1].contains(pixel)):
                return castle.area
        return None

    def draw(self, painter: QPainter, camera: Camera) -> None:
        shown = self._shown(camera)
        for castle in shown:
            roof = (
                castle.arms.field
                if castle.arms and camera.zoom >= _DETAILED_FROM_ZOOM
                else QColor(_FREE_ROOF)
            )
            painter.setOpacity(0.72 if castle.age else 1)
            name, foot = f"castle-{castle.size + 1}", castle.foot(camera)
            draw_sprite(painter, name, foot, castle.scale(camera), (_FREE_ROOF, roof.name()))
        painter.setOpacity(1)
        for castle in shown:
            if plate := castle.plate(camera):
                stamp(painter, plate[0], plate[1].center())
                if castle.age:
                    tag = stamps.age(castle.age, camera.ratio)
                    beside = QPointF(
                        plate[1].right() + tag.width() / camera.ratio / 2 - 6, plate[1].center().y()
                    )
                    stamp(painter, tag, beside)
            if castle.seal:
                corner = castle.foot(camera) + QPointF(18, -22) * castle.scale(camera)
                stamp(painter, stamps.seal(castle.seal, camera.ratio), corner)
        for area in (area for area in self._parts if camera.shows(*area, 4)):
            _draw_part(painter, camera.point(area[0] + 0.5, area[1] + 0.35), max(9, 14 * camera.scale))

    def names(self, camera: Camera) -> list[QRectF]:
        """Where the name plates in view lie."""
        return [plate[1] for castle in self._shown(camera) if (plate := castle.plate(camera))]

    def draw_banners(
        self,
        painter: QPainter,
        camera: Camera,
        beat: int,
        old: Mapping[Area, Arms | None] | None = None,
        changeover: float = 1,
    ) -> None:
        """Only banners in sight wave. As `changeover` runs to 1, `old` ones sink and the new rise."""
        for castle in self._shown(camera):
            arms, hoisted = castle.arms, 1.0
            if old and castle.area in old:
                arms, hoisted = old[castle.area] if changeover < 0.5 else arms, abs(changeover * 2 - 1)
            if arms:
                height = round(27 * max(_SMALLEST_SCALE, camera.scale) * (1.5 if castle.home else 1))
                wave = (
                    0
                    if castle.age or camera.zoom < _DETAILED_FROM_ZOOM
                    else (beat + castle.area[0]) % WAVE_BEATS
                )
                rise = _KEEP_HEIGHTS[castle.size] * castle.scale(camera) - (1 - hoisted) * height * 0.6
                painter.setOpacity(hoisted * (0.8 if castle.age else 1))
                flag = banner(arms, height, wave, camera.ratio)
                stamp(painter, flag, castle.foot(camera) - QPointF(0, rise))
        painter.setOpacity(1)

    def _shown(self, camera: Camera) -> list[_Castle]:
        margin = 1 + _WIDEST_REACH / camera.cell
        top, bottom = camera.bounds[1] - margin, camera.bounds[3] + margin
        rows = self._castles[bisect(self._rows, top) : bisect(self._rows, bottom)]
        return [castle for castle in rows if camera.shows(*castle.area, margin)]


def _draw_part(painter: QPainter, middle: QPointF, radius: float) -> None:
    def around(reach: float) -> QRectF:
        return QRectF(-reach, -reach, 2 * reach, 2 * reach).translated(middle)

    halo = QRadialGradient(middle, radius * 2.4)
    halo.setColorAt(0.3, palette.WHITE)
    halo.setColorAt(0.5, palette.faded(palette.TALISMAN, 0.8))
    halo.setColorAt(1, palette.faded(palette.TALISMAN, 0))
    painter.fillRect(around(radius * 2.4), halo)
    art.paint_icon(painter, "gem", around(radius))
