"""Figures on their way from where they were last shown. It is for the eye only, and guesses the road."""

import math

from PySide6.QtCore import QPointF

from dragons_client.games.newworld.map.pieces import Pieces
from dragons_client.mapview.camera import Camera
from shared.games.newworld.units.paths import path
from shared.games.newworld.view import View
from shared.grid.geometry import Area, distance

_MOST = 40
_FARTHEST = 20


def roads_taken(view: View, before: Pieces, after: Pieces, camera: Camera) -> dict[int, list[Area]]:
    """For those that have moved and are in view, each square from the old to the new."""
    roads: dict[int, list[Area]] = {}
    for piece in after.standing():
        old = before.by_id.get(piece.id)
        if old and 0 < distance(old.area, piece.area) <= _FARTHEST and camera.shows(*piece.area, 2):
            costs = view.rules.terrain.costs(afloat=piece.kind == "ship")
            far = distance(old.area, piece.area) > 1 and len(roads) < _MOST
            between = path(view.chart, costs, old.area, piece.area)[:-1] if far else []
            roads[piece.id] = [old.area, *between, piece.area]
    return roads


def shortfall(road: list[Area], progress: float, camera: Camera) -> QPointF:
    """The pixels from the road's end back to a figure that has come so far, with the spring of its step."""
    along = progress * progress * (3 - 2 * progress) * (len(road) - 1)
    passed = min(int(along), len(road) - 2)
    start, end = camera.middle(road[passed]), camera.middle(road[passed + 1])
    spring = QPointF(0, -2.5 * camera.scale * abs(math.sin(along * math.tau)))
    return start + (end - start) * (along - passed) + spring - camera.middle(road[-1])
