"""Tokens, tags and name plates, each painted once and then stamped onto the map."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QImage

from dragons_client.mapview.stamps import blank
from dragons_client.scenarios.flagship.emblem import paint_rays, paint_roundel
from dragons_client.theme import art, fonts, palette
from dragons_client.theme.heraldry import Arms, paint_token
from dragons_client.theme.wording import number
from shared.games.talisman.rules import Breed, Stage

_YOUNG = 0.84
_BADGED_FROM = 22
_HONOURS = {"old": "star", "elder": "crown"}

Kind = tuple[Breed, Stage]


@lru_cache(maxsize=400)
def token(
    arms: Arms,
    side: int,
    count: int,
    carrier: bool,
    marked: bool,
    ratio: float,
    kind: Kind,
    flagship: bool = False,
) -> QImage:
    """The breed shows in the wing. The young are smaller, the old wear a star, and elders a crown."""
    breed, stage = kind
    with blank(side * 2 + 16, side * 2 + 16, ratio) as (image, painter):
        badged, side = side >= _BADGED_FROM, round(side * (_YOUNG if stage == "young" else 1))
        square = QRectF(-side / 2, -side / 2, side, side)
        if flagship:
            paint_rays(painter, QPointF(), side * 0.98)
        painter.fillRect(square.translated(2, 2), palette.faded(palette.BLACK, 0.35))
        paint_token(painter, square, arms, selected=marked, badge=badged)
        inset = side / 12
        art.paint_icon(painter, f"breeds/{breed}", square.adjusted(inset, inset, -inset, -inset), arms.charge)
        if honour := _HONOURS.get(stage):
            box = QRectF(-0.02 * side, -0.74 * side, 0.5 * side, 0.5 * side)
            art.paint_icon(painter, honour, box.adjusted(-1.5, -1.5, 1.5, 1.5), palette.INK)
            art.paint_icon(painter, honour, box)
        if flagship:
            roundel = QRectF(0, 0, max(12, side * 0.58), max(12, side * 0.58))
            roundel.moveCenter(square.topLeft())
            paint_roundel(painter, roundel)
        if count > 1:
            disc = QRectF(0, 0, 17, 17)
            disc.moveCenter(square.bottomLeft() + QPointF(-1, -5))
            painter.setBrush(palette.IVORY)
            painter.setPen(palette.INK)
            painter.drawEllipse(disc)
            painter.setFont(fonts.font(fonts.SMALL, fonts.BOLD))
            painter.drawText(disc.adjusted(-9, 0, 9, 1), Qt.AlignmentFlag.AlignCenter, str(count))
        if carrier:
            gem = QRectF(0, 0, max(14, side * 0.65), max(14, side * 0.65))
            gem.moveCenter(square.topRight() + QPointF(side / 8, side / 8))
            painter.setBrush(palette.IVORY)
            painter.setPen(palette.INK)
            painter.drawEllipse(gem)
            art.paint_icon(painter, "gem", gem)
    return image


@lru_cache(maxsize=128)
def age(months: int, ratio: float) -> QImage:
    """The tag on what was last seen this many months ago."""
    font, text = fonts.font(fonts.SMALL, fonts.BOLD), number(months)
    width = QFontMetricsF(font).horizontalAdvance(text) + 20
    with blank(width + 2, 18, ratio) as (image, painter):
        box = QRectF(-width / 2, -8, width, 16)
        painter.setBrush(palette.IVORY)
        painter.setPen(palette.INK_DIM)
        painter.drawRoundedRect(box, 8, 8)
        art.paint_icon(painter, "hourglass", QRectF(box.left() + 3, -6, 12, 12), palette.INK)
        painter.setFont(font)
        painter.setPen(palette.INK)
        painter.drawText(box.adjusted(14, -3, -4, 4), Qt.AlignmentFlag.AlignCenter, text)
    return image


@lru_cache(maxsize=8)
def seal(icon: str, ratio: float) -> QImage:
    """The mark on a friend's dragon or city."""
    with blank(20, 20, ratio) as (image, painter):
        painter.setBrush(palette.IVORY)
        painter.setPen(palette.INK)
        painter.drawEllipse(QRectF(-9, -9, 18, 18))
        art.paint_icon(painter, icon, QRectF(-7, -7, 14, 14), palette.INK)
    return image
