"""Landmarks on the map: a roundel for each, and its name in the mapmaker's italic."""

from collections.abc import Iterable
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QImage, QPainter, QPainterPath

from dragons_client.mapview.camera import Camera
from dragons_client.mapview.sprites import draw_sprite
from dragons_client.mapview.stamps import blank, stamp
from dragons_client.theme import art, fonts, palette
from dragons_client.theme.palette import round_pen
from shared.games.newworld.land.landmarks import KnownLandmark, LandmarkKind
from shared.games.newworld.view import View

_INKS: dict[LandmarkKind, str] = {"river": "#14506E", "lake": "#14506E", "peak": "#5E3A22"}
_NAMED_FROM_ZOOM = 21
_WIDEST = 200


def unnamed(view: View) -> list[KnownLandmark]:
    """Those that the seat may still name."""
    return [mark for mark in view.landmarks if mark.finder == view.seat and not mark.name]


def draw_landmarks(painter: QPainter, camera: Camera, landmarks: Iterable[KnownLandmark]) -> None:
    shown = [mark for mark in landmarks if camera.shows(*mark.area, 2 + _WIDEST / camera.cell)]
    for x, y in (mark.area for mark in shown if mark.kind == "peak"):
        draw_sprite(painter, "peak-snowy-2", camera.point(x + 0.5, y + 0.85), 1.6 * camera.scale)
    side = round(min(26, max(12, 24 * camera.scale)))
    for mark in shown:
        middle = camera.middle(mark.area)
        stamp(painter, _roundel(mark.kind, side, camera.ratio), middle)
        if mark.name and camera.zoom >= _NAMED_FROM_ZOOM:
            size = fonts.LABEL if camera.scale < 0.8 else fonts.SUBHEADING
            name = _lettered(mark.name, _INKS[mark.kind], size, camera.ratio)
            stamp(painter, name, middle + QPointF(0, side / 2 + size * 0.65))


@lru_cache(maxsize=24)
def _roundel(kind: LandmarkKind, side: int, ratio: float) -> QImage:
    with blank(side + 4, side + 4, ratio) as (image, painter):
        painter.setBrush(QColor(_INKS[kind]))
        for colour, width in ((palette.INK, 3), (palette.GOLD_LIGHT, 1.3)):
            painter.setPen(round_pen(colour, width))
            painter.drawEllipse(QPointF(), side / 2, side / 2)
        art.paint_icon(
            painter, kind, QRectF(-0.36 * side, -0.38 * side, 0.72 * side, 0.72 * side), palette.IVORY
        )
    return image


@lru_cache(maxsize=128)
def _lettered(name: str, ink: str, size: int, ratio: float) -> QImage:
    font = fonts.font(size, fonts.BOLD, italic=True)
    metrics = QFontMetricsF(font)
    name = metrics.elidedText(name, Qt.TextElideMode.ElideRight, _WIDEST)
    width, letters = metrics.horizontalAdvance(name), QPainterPath()
    letters.addText(QPointF(-width / 2, size * 0.3), font, name)
    with blank(width + 14, size * 2, ratio) as (image, painter):
        painter.strokePath(letters, round_pen(palette.faded(palette.IVORY, 0.92), 4.2))
        painter.fillPath(letters, QColor(ink))
    return image
