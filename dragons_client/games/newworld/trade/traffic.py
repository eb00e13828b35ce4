"""Routes on the map, and the wagons and ships that carry crates along them."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath

from dragons_client.games.newworld.drawing.figures import LIVERY
from dragons_client.games.newworld.vocabulary import commodity_icon
from dragons_client.mapview.camera import Camera
from dragons_client.mapview.sprites import draw_sprite
from dragons_client.theme import art, palette
from dragons_client.theme.heraldry import Arms
from dragons_client.theme.palette import round_pen
from shared.games.newworld.colonies.stores import Commodity
from shared.games.newworld.trade.seen import Crate
from shared.grid.geometry import Area

_SMALLEST_SCALE = 0.42


class Convoy(NamedTuple):
    """The crates that are on one square, going one way."""

    seat: int
    way: tuple[Area, ...]
    afloat: bool
    commodities: tuple[Commodity, ...]


def convoys(crates: Iterable[Crate]) -> list[Convoy]:
    loads: dict[tuple[int, tuple[Area, ...], bool], dict[Commodity, None]] = {}
    for crate in crates:
        if crate.way:
            loads.setdefault((crate.seat, crate.way, crate.afloat), {})[crate.commodity] = None
    return [Convoy(*going, tuple(load)) for going, load in loads.items()]


def draw_route(painter: QPainter, camera: Camera, way: Sequence[Area], *, chosen: bool = False) -> None:
    """A string of gold beads, unlike the ivory dashes of a unit's path. A chosen one lies on a red ribbon."""
    points = [camera.middle(area) for area in way]
    path = QPainterPath(points[0])
    for corner, following in pairwise(points[1:]):
        path.quadTo(corner, (corner + following) / 2)
    path.lineTo(points[-1])
    if not path.controlPointRect().adjusted(-9, -9, 9, 9).intersects(camera.visible):
        return
    size = 1.0 if chosen else min(1.0, max(0.65, camera.scale))
    if chosen:
        for colour, width in ((palette.IVORY, 10.0), (palette.BANNER, 7.5)):
            painter.strokePath(path, round_pen(colour, width))
    for colour, width in ((palette.faded(palette.INK, 0.85), 6.6), (palette.GOLD_LIGHT, 4.0)):
        pen = round_pen(colour, width * size)
        pen.setDashPattern([0.1 / width, 11 / width])
        painter.strokePath(path, pen)


def draw_convoys(
    painter: QPainter, camera: Camera, all_convoys: Sequence[Convoy], arms: Sequence[Arms]
) -> None:
    for convoy in all_convoys:
        draw_route(painter, camera, convoy.way)
    scale = max(_SMALLEST_SCALE, camera.scale * 0.7)
    for seat, way, afloat, commodities in all_convoys:
        if not camera.shows(*way[0], 4):
            continue
        foot = camera.middle(way[0]) + QPointF(0, 14 * scale)
        painter.save()
        painter.translate(foot)
        painter.scale(-1 if way[-1][0] < way[0][0] else 1, 1)
        draw_sprite(
            painter, "caravel" if afloat else "wagon", QPointF(), scale, (LIVERY, arms[seat].field.name())
        )
        painter.restore()
        side = max(15.0, 24 * scale)
        tag = QRectF(0, 0, side * len(commodities) + 4, side + 2)
        tag.moveCenter(foot + QPointF(0, side / 2 + 2))
        painter.setBrush(palette.PANEL_TOP)
        painter.setPen(round_pen(palette.GOLD, 1))
        painter.drawRoundedRect(tag, 4, 4)
        for place, commodity in enumerate(commodities):
            box = QRectF(tag.left() + 3 + side * place, tag.top() + 2, side - 2, side - 2)
            art.paint_icon(painter, commodity_icon(commodity), box)
