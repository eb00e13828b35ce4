"""One fighter on the battle board: its figure, its stand and its health."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from dragons_client.games.newworld.battle.layout import Spot, facing
from dragons_client.games.newworld.drawing.figures import figure
from dragons_client.theme import art, palette
from dragons_client.theme.heraldry import Arms, paint_shield
from shared.games.newworld.battle.record import Side
from shared.games.newworld.bounds import Kind

_SHIP = 1.08
_FOOT = 0.84
_SIZE_STEP = 8


def paint_figure(
    painter: QPainter, spot: Spot, kind: Kind, level: int, arms: Arms | None, side: Side, fallen: float = 0.0
) -> None:
    """As ``fallen`` goes from 0 to 1, a soldier topples and a ship goes down."""
    size = spot.size * (_SHIP if kind == "ship" else 1)
    box = QRectF(-size / 2, -size * _FOOT, size, size)
    # Few sizes, so that a figure which grows as it walks is not drawn anew in each frame.
    pixels = _SIZE_STEP * math.ceil(size * painter.device().devicePixelRatioF() / _SIZE_STEP)
    painter.save()
    painter.translate(spot.foot)
    painter.setOpacity(1 - fallen**3)
    if kind == "ship" and fallen:
        painter.setClipRect(box.adjusted(-size, -size, size, -size * 0.1))
        painter.translate(0, size * 0.7 * fallen)
    painter.rotate((-28 if kind == "ship" else -85) * fallen * facing(side))
    painter.drawImage(
        box, figure(kind, arms, level if level > 1 else 0, pixels, facing(side), 1.0, shielded=False)
    )
    painter.restore()


def paint_health(painter: QPainter, spot: Spot, health: int, whole: int) -> None:
    """A notch for each hit that it can take."""
    width = spot.size * min(0.7, 0.13 * whole)
    track = QRectF(spot.foot.x() - width / 2, spot.foot.y() + spot.size * 0.17, width, spot.size * 0.075)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(palette.PANEL_BOTTOM)
    painter.drawRoundedRect(track.adjusted(-1.5, -1.5, 1.5, 1.5), 2, 2)
    colour = palette.GOOD if 2 * health > whole else palette.FIRE
    for notch in range(whole):
        box = QRectF(
            track.left() + width * notch / whole + 0.5, track.top(), width / whole - 1, track.height()
        )
        painter.fillRect(box, colour if notch < health else palette.faded(palette.DISABLED, 0.45))


def paint_badge(painter: QPainter, box: QRectF, arms: Arms | None) -> None:
    """A nation's shield, or a tribe's standard."""
    if arms is None:
        side = min(box.width() * 1.7, box.height() * 1.4)
        painter.save()
        painter.setClipRect(QRectF(box.left(), box.center().y() - side * 0.35, box.width(), side * 0.7))
        paint_standard(painter, box.center() + QPointF(0, side * 0.65), side)
        painter.restore()
    else:
        paint_shield(painter, box, arms)


def paint_standard(painter: QPainter, foot: QPointF, size: float) -> None:
    """What a tribe has for a flag."""
    art.paint_icon(painter, "battle/standard", QRectF(foot.x() - size / 2, foot.y() - size, size, size))
