"""What stands on one square. Each is painted once for a size, and keeps within its square."""

from functools import lru_cache

from PySide6.QtCore import QMarginsF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QImage, QPen

from dragons_client.mapview.pigment import UNITS_PER_CELL
from dragons_client.mapview.sprites import draw_sprite
from dragons_client.mapview.stamps import blank
from dragons_client.theme import art, fonts, palette
from dragons_client.theme.heraldry import Arms
from dragons_client.theme.palette import BLACK, WHITE, faded, gradient, mix, round_pen
from shared.games.throne.terrain import Terrain

BADGE_DROP = 0.27
"""Squares from a square's middle down to its troops' badge."""

_FREE_ROOF = "#96704A"
_OUTLINE = QColor("#140C06")
_READY = QColor("#8DFF6A")


@lru_cache(maxsize=512)
def claim(arms: Arms, edges: tuple[bool, ...], cell: int) -> QImage:
    """The owner's tint, and a border along those of the top, right, bottom and left that are ``edges``."""
    half, line = cell / 2, max(2, round(cell / 17))
    with blank(cell, cell, 1) as (image, painter):
        painter.fillRect(QRectF(-half, -half, cell, cell), faded(arms.field, 0.2))
        glow = gradient(0, -half, 0, -half * 0.4, faded(arms.field, 0.5), faded(arms.field, 0))
        for turn, edge in enumerate(edges):
            if edge:
                painter.fillRect(QRectF(-half, -half, cell, half * 0.6), glow)
            painter.rotate(90 if turn < 3 else -270)
        for colour, depth in ((faded(palette.IVORY, 0.6), line + 2), (arms.field, line + 1), (_OUTLINE, 1)):
            for edge in edges:
                if edge:
                    painter.fillRect(QRectF(-half, -half, cell, depth), colour)
                painter.rotate(90)
    return image


@lru_cache(maxsize=64)
def seal(arms: Arms, cell: int) -> QImage:
    """The emblem on land without troops, for eyes that cannot tell the colours apart."""
    radius = max(4.5, cell * 0.125)
    with blank(radius * 2 + 2, radius * 2 + 2, 1) as (image, painter):
        painter.setPen(faded(_OUTLINE, 0.6))
        painter.setBrush(arms.field)
        painter.drawEllipse(QPointF(), radius, radius)
        art.paint_icon(
            painter, arms.emblem_art, QRectF(-radius, -radius, radius * 2, radius * 2), arms.charge
        )
    return image


@lru_cache(maxsize=64)
def settlement(terrain: Terrain, arms: Arms | None, cell: int) -> QImage:
    scale, roof = cell / UNITS_PER_CELL, (_FREE_ROOF, arms.field.name() if arms else "#B5532F")
    with blank(cell, cell, 1) as (image, painter):
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(226, 205, 150, 225))
        painter.drawEllipse(QPointF(), cell * 0.385, cell * 0.385)
        if terrain is Terrain.CITY:
            draw_sprite(painter, "castle-4", QPointF(0, cell * 0.24), scale * 0.92, roof)
        else:
            draw_sprite(painter, "town", QPointF(0, cell * (0.09 if arms else 0.2)), scale * 0.98, roof)
    return image


@lru_cache(maxsize=8)
def crown(cell: int) -> QImage:
    """Tells a city from a town, however much of it the troops and the ring hide."""
    box = QRectF(cell * 0.08, -cell * 0.5, cell * 0.41, cell * 0.41)
    with blank(cell, cell, 1) as (image, painter):
        painter.setPen(QPen(palette.GOLD_LIGHT, 1))
        painter.setBrush(palette.PANEL_TOP)
        painter.drawEllipse(box.adjusted(1, 1, -1, -1))
        art.paint_icon(painter, "crown", box.marginsRemoved(QMarginsF(1, 0.8, 1, 1.2) * (cell / 16)))
    return image


@lru_cache(maxsize=128)
def ring(share: float, cell: int) -> QImage:
    """The wait for recruits: gold while it fills, and green once it is whole."""
    width, radius = max(2.0, cell * 0.06), cell * 0.445
    box = QRectF(-radius, -radius, radius * 2, radius * 2)
    with blank(cell, cell, 1) as (image, painter):
        painter.setPen(QPen(faded(_OUTLINE, 0.85), width + 2))
        painter.drawEllipse(box)
        painter.setPen(round_pen(_READY if share >= 1 else palette.GOLD_LIGHT, width))
        painter.drawArc(box, 90 * 16, -round(share * 360 * 16))
    return image


@lru_cache(maxsize=32)
def levy(troops: int, cell: int) -> QImage:
    """The tag on a town whose recruits are ready."""
    font, text = fonts.font(fonts.SUBHEADING, fonts.BOLD), f"+{troops}"
    font.setPixelSize(max(10, round(cell * 0.28)))
    width, height = QFontMetricsF(font).horizontalAdvance(text) + 5, font.pixelSize() + 1
    with blank(width + 2, height + 2, 1) as (image, painter):
        box = QRectF(-width / 2, -height / 2, width, height)
        painter.setPen(_OUTLINE)
        painter.setBrush(_READY)
        painter.drawRoundedRect(box, height / 2.5, height / 2.5)
        painter.setFont(font)
        painter.drawText(box.adjusted(-4, -6, 4, 7), Qt.AlignmentFlag.AlignCenter, text)
    return image


@lru_cache(maxsize=768)
def badge(arms: Arms, troops: int | None, cell: int, ratio: float = 1) -> QImage:
    """An army: its owner's emblem and its number, or a question mark."""
    font, text = fonts.font(fonts.SUBHEADING, fonts.BOLD), "?" if troops is None else str(troops)
    height = max(13.0, cell * (0.34 if troops is None else 0.39))
    font.setPixelSize(round(height * (1 if len(text) < 4 else 0.7)))
    words = QFontMetricsF(font).horizontalAdvance(text) + height * 0.3
    emblem = height * 0.8 if words + height * 0.8 < cell - 3 else 0
    width = min(words + emblem, cell - 3)
    with blank(width + 4, height + 4, ratio) as (image, painter):
        box, field = QRectF(-width / 2, -height / 2, width, height), arms.field
        painter.setBrush(
            gradient(0, box.top(), 0, box.bottom(), mix(field, WHITE, 0.1), mix(field, BLACK, 0.2))
        )
        for colour, weight in ((_OUTLINE, 3.2), (palette.IVORY, 1.1)):
            painter.setPen(QPen(colour, weight))
            painter.drawRoundedRect(box, height / 4, height / 4)
        if emblem:
            art.paint_icon(
                painter, arms.emblem_art, QRectF(box.left() + 1, box.top(), emblem, height), arms.charge
            )
        painter.setFont(font)
        painter.setPen(arms.charge)
        place = box.adjusted(emblem * 0.85 - 9, -9, 9, 9 + height * 0.1)
        painter.drawText(place, Qt.AlignmentFlag.AlignCenter, text)
    return image
