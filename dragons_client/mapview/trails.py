"""Paths on the map: the dashed way with a mark for each turn, and faint lines to goals."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from dragons_client.mapview.camera import Camera
from dragons_client.mapview.lettering import draw_haloed
from dragons_client.mapview.stamps import dot, stamp
from dragons_client.theme import fonts, palette
from dragons_client.theme.palette import round_pen
from dragons_client.theme.writing import CENTRE, write
from shared.grid.geometry import Area

_SHADOW = QColor("#2A0C06")
_LABEL_GAP = 56


def draw_trail(painter: QPainter, camera: Camera, start: Area, way: Sequence[Area]) -> None:
    """A smooth dashed line from `start` through the areas of `way`, and a ring at its end."""
    points = [camera.middle(area) for area in (start, *way)]
    path = QPainterPath(points[0])
    for corner, following in pairwise(points[1:]):
        path.quadTo(corner, (corner + following) / 2)
    path.lineTo(points[-1])
    if not path.controlPointRect().adjusted(-20, -20, 20, 20).intersects(camera.visible):
        return
    _stroke_dashed(painter, path, min(1.0, max(0.6, camera.scale)))
    ring, radius = QPainterPath(), min(12, camera.cell * 0.4)
    ring.addEllipse(points[-1], radius, radius)
    painter.strokePath(ring, round_pen(_SHADOW, 6))
    painter.strokePath(ring, round_pen(palette.IVORY, 3))
    _draw_dot(painter, points[-1], radius * 0.4, palette.SELECTION, palette.IVORY)


def draw_stops(painter: QPainter, camera: Camera, stops: Iterable[tuple[Area, str]], end: Area) -> None:
    """Marks where each turn's travel ends, and names the turn where there is room."""
    named = [camera.middle(end)]
    for area, name in stops:
        if camera.shows(*area, 2):
            spot = camera.middle(area)
            _draw_dot(painter, spot, 6, palette.IVORY, _SHADOW)
            _draw_dot(painter, spot, 1.6, palette.SELECTION, palette.SELECTION)
            if all((spot - other).manhattanLength() > _LABEL_GAP for other in named):
                named.append(spot)
                draw_haloed(painter, spot + QPointF(0, _label_drop(spot - named[0], camera.cell)), name)


def _label_drop(from_goal: QPointF, cell: float) -> int:
    """A label goes over its mark, unless the goal's name may hang there."""
    is_under_goal = abs(from_goal.x()) < 2 * _LABEL_GAP and 0 < from_goal.y() < cell + _LABEL_GAP
    return 24 if is_under_goal else -13


def draw_waypoints(painter: QPainter, camera: Camera, waypoints: Sequence[Area]) -> None:
    for index, area in enumerate(waypoints, 1):
        _draw_dot(painter, camera.middle(area), 11, palette.BANNER, palette.IVORY)
        disc = QRectF(-11, -11, 22, 22).translated(camera.middle(area))
        write(painter, disc, str(index), fonts.font(fonts.SMALL, fonts.BOLD), palette.IVORY, CENTRE)


def draw_goal_lines(painter: QPainter, camera: Camera, flights: Iterable[tuple[Area, Area]]) -> None:
    """From each start to its goal, in hairlines, which Qt draws many times faster than any wider line."""
    left, top, right, bottom = camera.bounds
    hairs, goals = round(camera.ratio), set()
    dark: list[QLineF] = []
    light: list[QLineF] = []
    for start, goal in flights:
        (x, y), (goal_x, goal_y) = start, goal
        across = min(x, goal_x) <= right + 1 and max(x, goal_x) >= left - 2
        if across and min(y, goal_y) <= bottom + 1 and max(y, goal_y) >= top - 2:
            line = QLineF(camera.middle(start), camera.middle(goal))
            aside = QPointF(*((0, 1) if abs(goal_x - x) > abs(goal_y - y) else (1, 0))) / camera.ratio
            dark += [line.translated(aside * (hair + 1)) for hair in range(hairs)]
            light += [line.translated(aside * -hair) for hair in range(hairs)]
            goals.add(goal)
    for colour, lines in ((palette.faded(_SHADOW, 0.55), dark), (palette.faded(palette.IVORY, 0.9), light)):
        if lines:
            painter.setPen(QPen(colour, 0))
            painter.drawLines(lines)
    for goal in goals:
        if camera.shows(*goal, 2):
            stamp(painter, dot(palette.IVORY.name(), 4, camera.ratio), camera.middle(goal))


def _stroke_dashed(painter: QPainter, path: QPainterPath, scale: float) -> None:
    for colour, width in ((palette.faded(_SHADOW, 0.85), 6.4), (palette.IVORY, 3.2)):
        pen = round_pen(colour, width * scale)
        pen.setDashPattern([7 / width, 9 / width])
        painter.strokePath(path, pen)


def _draw_dot(painter: QPainter, middle: QPointF, radius: float, fill: QColor, edge: QColor) -> None:
    painter.setBrush(fill)
    painter.setPen(round_pen(edge, 1.6))
    painter.drawEllipse(middle, radius, radius)
