"""The month that has just passed, played out on the map: flights first, then clashes and new banners.

It shows only what the seat was told, and is drawn over a map that is already the new month's.
"""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QRadialGradient

from dragons_client.games.talisman.map.charting import all_cities
from dragons_client.games.talisman.map.tokens import Tokens
from dragons_client.mapview.camera import Camera
from dragons_client.theme import art, palette
from dragons_client.theme.palette import round_pen
from shared.games.talisman.events import Battle, EggHatched, Event
from shared.games.talisman.view import View
from shared.grid.geometry import Area

_FLIGHT, _HATCHING, _CLASH, _CONQUEST = (0.0, 0.55), (0.0, 0.8), (0.45, 0.9), (0.6, 1.0)
"""When each begins and ends, in shares of the whole."""
_FIRE = QColor("#FF7A1E")
_SPARKS = 10


class Pageant:
    def __init__(self, before: View, view: View, events: Sequence[Event]) -> None:
        last_seen = {dragon.id: dragon.area for dragon in before.known_dragons}
        fresh = [dragon for dragon in view.known_dragons if dragon.seen >= view.month]
        self.flights = {dragon.id: dragon.trail for dragon in view.dragons if len(dragon.trail) > 1}
        self.flights |= {
            d.id: (last_seen[d.id], d.area) for d in fresh if last_seen.get(d.id, d.area) != d.area
        }
        self.newcomers = {dragon.id for dragon in view.dragons if not before.dragon(dragon.id)}
        self.newcomers |= {dragon.id for dragon in fresh if dragon.id not in last_seen}
        self.newcomers -= self.flights.keys()
        self.clashes = {event.area for event in events if isinstance(event, Battle)}
        self.hatchings = {event.area for event in events if isinstance(event, EggHatched)}
        held_by = {city.area: city.seat for city in all_cities(before)}
        self.old_banners = {
            city.area: held_by[city.area]
            for city in all_cities(view)
            if held_by.get(city.area, city.seat) != city.seat
        }

    @property
    def is_empty(self) -> bool:
        return not (self.flights or self.newcomers or self.clashes or self.hatchings or self.old_banners)

    def away(self, progress: float) -> frozenset[int]:
        """The dragons that are not yet in their places."""
        return frozenset((*self.newcomers, *self.flights) if progress < _FLIGHT[1] else ())

    def changeover(self, progress: float) -> float:
        """From 0 while the old banners fly, to 1 once the new ones are up."""
        return _share(progress, _CONQUEST)

    def draw(self, painter: QPainter, camera: Camera, tokens: Tokens, progress: float) -> None:
        flown, size = _share(progress, _FLIGHT), max(22.0, camera.cell * 0.62)
        if flown < 1:
            for dragon in self.newcomers:
                if square := tokens.square_of(camera, dragon):
                    painter.setOpacity(flown * flown)
                    tokens.draw_one(painter, camera, dragon, square.center())
            painter.setOpacity(1)
            for dragon, way in self.flights.items():
                if any(camera.shows(*area, 2) for area in way):
                    _draw_flight(painter, camera, tokens, dragon, way, flown)
        for areas, span, draw in (
            (self.hatchings, _HATCHING, _draw_hatching),
            (self.clashes, _CLASH, _draw_clash),
            (self.old_banners, _CONQUEST, _draw_fanfare),
        ):
            share = _share(progress, span)
            for area in areas:
                if 0 < share < 1 and camera.shows(*area, 3):
                    painter.save()
                    painter.translate(camera.middle(area))
                    painter.setOpacity(min(1, share * 8, (1 - share) * 4))
                    draw(painter, size, share)
                    painter.restore()


def _share(progress: float, span: tuple[float, float]) -> float:
    return min(1.0, max(0.0, (progress - span[0]) / (span[1] - span[0])))


def _draw_flight(
    painter: QPainter, camera: Camera, tokens: Tokens, dragon: int, way: Sequence[Area], flown: float
) -> None:
    if (perch := tokens.square_of(camera, dragon)) is None:
        return
    points = [*map(camera.middle, way[:-1]), perch.center()]
    leg, share = divmod(flown * flown * (3 - 2 * flown) * (len(points) - 1), 1)
    start, end = points[int(leg)], points[min(int(leg) + 1, len(points) - 1)]
    ground, lift = start + (end - start) * share, math.sin(flown * math.pi)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(palette.faded(palette.BLACK, 0.3 * lift))
    painter.drawEllipse(ground + QPointF(0, perch.height() / 2), perch.width() / 2, perch.height() / 5)
    tokens.draw_one(painter, camera, dragon, ground - QPointF(0, lift * camera.cell * 0.35))


def _square(side: float) -> QRectF:
    return QRectF(-side / 2, -side / 2, side, side)


def _draw_burst(painter: QPainter, size: float, share: float, colour: QColor) -> None:
    reach = size * (0.8 + share)
    glow = QRadialGradient(QPointF(), reach)
    for stop, opacity in ((0, 0.95), (0.5, 0.6), (1, 0)):
        glow.setColorAt(stop, palette.faded(colour, opacity))
    painter.fillRect(_square(reach * 2), glow)
    painter.setPen(round_pen(palette.IVORY, 2.5))
    for spark in range(_SPARKS):
        angle = spark * math.tau / _SPARKS
        way = QPointF(math.cos(angle), math.sin(angle)) * reach * (0.8 if spark % 2 else 1)
        painter.drawLine(way * (0.6 + share * 0.35), way)


def _draw_clash(painter: QPainter, size: float, share: float) -> None:
    _draw_burst(painter, size, share, _FIRE)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(palette.faded(palette.BANNER, 0.9))
    painter.drawEllipse(_square(size * 1.15))
    painter.rotate(math.sin(share * 3 * math.tau) * 14)
    art.paint_icon(painter, "sword", _square(size), palette.IVORY)


def _draw_hatching(painter: QPainter, size: float, share: float) -> None:
    """An egg rocks above the keep, and then a dragon rises from where it was."""
    painter.translate(-size * 0.8, -size)
    _draw_burst(painter, size * 0.6, share, palette.GOLD_LIGHT)
    if share < 0.5:
        painter.rotate(math.sin(share * 6 * math.tau) * 16)
        art.paint_icon(painter, "egg", _square(size))
    else:
        painter.translate(0, size * (0.5 - share))
        art.paint_icon(painter, "dragon", _square(size * (0.4 + share)), palette.BANNER)


def _draw_fanfare(painter: QPainter, size: float, share: float) -> None:
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for colour, width in ((palette.faded(palette.INK, 0.5), 6), (palette.GOLD_LIGHT, 3)):
        painter.setPen(round_pen(colour, width))
        painter.drawEllipse(_square(size * (1.5 + 2.5 * share)))
