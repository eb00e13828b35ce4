"""All that stands still: the dusk, engraved like a celestial chart, with its orbits and its border."""

from cmath import phase, rect
from functools import lru_cache
from math import ceil, hypot, tau

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen, QPolygonF

from dragons_client.games.skysiege.sky.baking import paste, point, square
from dragons_client.games.skysiege.sky.border import paint_border
from dragons_client.games.skysiege.sky.constellations import RADIUS, constellations, engraving
from dragons_client.theme import art
from dragons_client.theme.palette import GOLD, faded
from shared.games.skysiege.sky_map import SkyMap

_MERIDIANS = 24
_MARK_GAP = 26


def paint_dusk(painter: QPainter, sky: SkyMap) -> None:
    dusk = art.picture("map/sky/dusk.jpg")
    painter.drawPixmap(square(sky.reach), dusk, QRectF(dusk.rect()))


def paint_chart(painter: QPainter, sky: SkyMap, part: QRectF) -> None:
    """One part of it, with a painter in units of sky."""
    paint_dusk(painter, sky)
    _paint_meridians(painter, sky)
    room = part.adjusted(-RADIUS - 12, -RADIUS - 12, RADIUS + 12, RADIUS + 12)
    for figure, middle in constellations(sky):
        if room.contains(middle.real, middle.imag):
            paste(painter, engraving(figure, painter.transform().m11()), middle)
    nearest = hypot(max(part.left(), -part.right(), 0), max(part.top(), -part.bottom(), 0))
    furthest = hypot(max(-part.left(), part.right()), max(-part.top(), part.bottom()))
    for orbit in sun_orbits(sky):
        if nearest - 20 < orbit < furthest + 20:
            _paint_orbit(painter, orbit, part.adjusted(-12, -12, 12, 12))
    if not square(sky.reach).contains(part):
        paint_border(painter, sky.reach, part)


def sun_orbits(sky: SkyMap) -> list[int]:
    return sorted({site.orbit for site in sky.sites if not site.around})


def _paint_meridians(painter: QPainter, sky: SkyMap) -> None:
    painter.setPen(QPen(faded(GOLD, 0.085), 0))
    painter.drawLines(_meridians(sky.reach))


@lru_cache(maxsize=2)
def _meridians(reach: int) -> list[QLineF]:
    return [QLineF(QPointF(), point(way * 1.5 * reach)) for _, way in _ways(_MERIDIANS)]


def _paint_orbit(painter: QPainter, orbit: int, part: QRectF) -> None:
    """A double rule, divided like an astrolabe's limb."""
    count = 8 * max(1, round(tau * orbit / _MARK_GAP / 8))
    middle, reach = complex(part.center().x(), part.center().y()), hypot(part.width(), part.height()) / 2
    # No more marks than this can lie within reach, to either side of the nearest.
    nearest, most = round(phase(middle) / tau * count), min(count // 2, ceil(reach / orbit * count / 2) + 1)
    near = [_ways(count)[step % count] for step in range(nearest - most, nearest + most)]
    ways = [(step, way) for step, way in near if abs(way * orbit - middle) < reach]
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(faded(GOLD, 0.5), 0))
    painter.drawEllipse(QPointF(), orbit + 3, orbit + 3)
    painter.setPen(QPen(faded(GOLD, 0.26), 0))
    painter.drawEllipse(QPointF(), orbit - 3, orbit - 3)
    for _, way in ways:
        painter.drawLine(point(way * (orbit - 3)), point(way * (orbit + 3)))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(faded(GOLD, 0.6))
    for way in (way for step, way in ways if step % 8 == 0):
        painter.drawPolygon(QPolygonF([point(way * (orbit + corner)) for corner in (10, 3j, -10, -3j)]))


@lru_cache(maxsize=32)
def _ways(count: int) -> list[tuple[int, complex]]:
    return [(step, rect(1, tau * step / count)) for step in range(count)]
