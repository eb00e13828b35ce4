"""The months along a flight path."""

from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtGui import QPainter

from dragons_client.games.talisman.vocabulary import month_name
from dragons_client.mapview.camera import Camera
from dragons_client.mapview.trails import draw_stops
from shared.games.talisman.flight import Leg


def draw_months(painter: QPainter, camera: Camera, legs: Sequence[Leg]) -> None:
    if legs:
        ends = (leg for leg, following in pairwise(legs) if following.month > leg.month)
        stops = ((leg.area, month_name(leg.month, short=camera.scale < 1)) for leg in ends)
        draw_stops(painter, camera, stops, legs[-1].area)
