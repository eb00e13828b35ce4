"""Pictures for the encyclopedia: the game's own figures, against a dusk sky."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPixmap, QRadialGradient

from dragons_client.encyclopedia.article import Picture
from dragons_client.games.skysiege.figures.dragons import portrait
from dragons_client.games.skysiege.figures.relics import relic_picture
from dragons_client.games.skysiege.hud.easel import paint_picture
from dragons_client.games.skysiege.sky.buildings import site_picture
from dragons_client.theme import palette
from dragons_client.theme.art import device_pixels
from shared.games.skysiege.names import BreedName, RelicName, SiteKind

Figure = Callable[[int], QPixmap]
"""Square, at a size in pixels."""

_DUSK = QColor("#171A3C"), QColor("#4A2E5A"), QColor("#A2563F")
_GROUPS = {
    1: ((0.5, 0.5, 0.94),),
    2: ((0.37, 0.3, 0.68), (0.62, 0.7, 0.7)),
    3: ((0.3, 0.26, 0.5), (0.71, 0.5, 0.5), (0.3, 0.75, 0.5)),
}
"""For so many figures: each one's place, and its size as a share of the shorter side."""
_LARGEST = 512


def dragon(breed: BreedName, team: int) -> Figure:
    return partial(portrait, breed, team)


def building(kind: SiteKind, team: int) -> Figure:
    return partial(site_picture, kind, team)


def relic(name: RelicName) -> Figure:
    return partial(relic_picture, name)


def plate(*figures: Figure) -> Picture:
    def paint(painter: QPainter, box: QRectF) -> None:
        painter.fillRect(box, palette.gradient(0, box.top(), 0, box.bottom(), *_DUSK))
        for figure, (x, y, share) in zip(figures, _GROUPS[len(figures)], strict=True):
            _place(painter, box, figure, x, y, share)

    return paint


def sun_plate(figure: Figure) -> Picture:
    def paint(painter: QPainter, box: QRectF) -> None:
        glow = QRadialGradient(_spot(box, 0.7, 0.72), min(box.width(), box.height()))
        for at, colour in ((0, "#FFFBE6"), (0.22, "#FFD75E"), (0.25, "#FF9A30"), (0.45, "#A2563F")):
            glow.setColorAt(at, QColor(colour))
        glow.setColorAt(0.7, _DUSK[1])
        glow.setColorAt(1, _DUSK[0])
        painter.fillRect(box, glow)
        _place(painter, box, figure, 0.28, 0.28, 0.45)

    return paint


def _place(painter: QPainter, box: QRectF, figure: Figure, x: float, y: float, share: float) -> None:
    side = share * min(box.width(), box.height())
    frame = QRectF(0, 0, side, side)
    frame.moveCenter(_spot(box, x, y))
    paint_picture(painter, frame, figure(min(_LARGEST, device_pixels(painter, side))))


def _spot(box: QRectF, x: float, y: float) -> QPointF:
    return box.topLeft() + QPointF(x * box.width(), y * box.height())
