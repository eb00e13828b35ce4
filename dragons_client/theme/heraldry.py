"""Players' colours and emblems, and the shields, banners and dragon tokens that bear them.

Red means selection or danger, and is never a player. The first eight stay apart for colour-blind eyes.
"""

import math
from dataclasses import dataclass

from PySide6.QtCore import QCoreApplication, QPointF, QRect, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF

from dragons_client.theme import art, palette
from dragons_client.theme.palette import BLACK, WHITE, gradient, mix, round_pen
from shared.translatable import QT_TRANSLATE_NOOP

COLOURS = (
    (QT_TRANSLATE_NOOP("Heraldry", "Azure"), "#1F6FD0"),
    (QT_TRANSLATE_NOOP("Heraldry", "Amber"), "#F2A81D"),
    (QT_TRANSLATE_NOOP("Heraldry", "Rose"), "#EBA3C8"),
    (QT_TRANSLATE_NOOP("Heraldry", "Sable"), "#23262B"),
    (QT_TRANSLATE_NOOP("Heraldry", "Ivory"), "#F7F4E6"),
    (QT_TRANSLATE_NOOP("Heraldry", "Pine"), "#2A6E3F"),
    (QT_TRANSLATE_NOOP("Heraldry", "Indigo"), "#35178A"),
    (QT_TRANSLATE_NOOP("Heraldry", "Teal"), "#1C9E96"),
    (QT_TRANSLATE_NOOP("Heraldry", "Lime"), "#B5DB3A"),
    (QT_TRANSLATE_NOOP("Heraldry", "Violet"), "#9448D8"),
    (QT_TRANSLATE_NOOP("Heraldry", "Sky"), "#8FD3F7"),
    (QT_TRANSLATE_NOOP("Heraldry", "Umber"), "#6E4520"),
    (QT_TRANSLATE_NOOP("Heraldry", "Emerald"), "#22B04C"),
    (QT_TRANSLATE_NOOP("Heraldry", "Magenta"), "#CC3FB0"),
    (QT_TRANSLATE_NOOP("Heraldry", "Slate"), "#66748A"),
    (QT_TRANSLATE_NOOP("Heraldry", "Lemon"), "#F7EE62"),
    (QT_TRANSLATE_NOOP("Heraldry", "Navy"), "#14305E"),
    (QT_TRANSLATE_NOOP("Heraldry", "Mint"), "#A8EBC4"),
    (QT_TRANSLATE_NOOP("Heraldry", "Copper"), "#C4742A"),
    (QT_TRANSLATE_NOOP("Heraldry", "Lilac"), "#B9A2F0"),
    (QT_TRANSLATE_NOOP("Heraldry", "Olive"), "#77791E"),
    (QT_TRANSLATE_NOOP("Heraldry", "Plum"), "#62245E"),
    (QT_TRANSLATE_NOOP("Heraldry", "Cyan"), "#1FD3E0"),
    (QT_TRANSLATE_NOOP("Heraldry", "Sand"), "#D2B98A"),
    (QT_TRANSLATE_NOOP("Heraldry", "Moss"), "#34481C"),
    (QT_TRANSLATE_NOOP("Heraldry", "Silver"), "#B9BEC6"),
    (QT_TRANSLATE_NOOP("Heraldry", "Cobalt"), "#2A3BE8"),
    (QT_TRANSLATE_NOOP("Heraldry", "Peach"), "#FFC9A0"),
    (QT_TRANSLATE_NOOP("Heraldry", "Petrol"), "#0F5664"),
    (QT_TRANSLATE_NOOP("Heraldry", "Heather"), "#96709A"),
    (QT_TRANSLATE_NOOP("Heraldry", "Sage"), "#86A57C"),
    (QT_TRANSLATE_NOOP("Heraldry", "Ochre"), "#A8861C"),
)
"""Each colour's name and value."""

EMBLEMS = (
    (QT_TRANSLATE_NOOP("Heraldry", "Lily"), "emblems/lily"),
    (QT_TRANSLATE_NOOP("Heraldry", "Sun"), "emblems/sun"),
    (QT_TRANSLATE_NOOP("Heraldry", "Crescent"), "emblems/crescent"),
    (QT_TRANSLATE_NOOP("Heraldry", "Cross"), "emblems/cross"),
    (QT_TRANSLATE_NOOP("Heraldry", "Tower"), "emblems/tower"),
    (QT_TRANSLATE_NOOP("Heraldry", "Star"), "emblems/star"),
    (QT_TRANSLATE_NOOP("Heraldry", "Oak"), "emblems/oak"),
    (QT_TRANSLATE_NOOP("Heraldry", "Anchor"), "emblems/anchor"),
    (QT_TRANSLATE_NOOP("Heraldry", "Key"), "emblems/key"),
    (QT_TRANSLATE_NOOP("Heraldry", "Crown"), "emblems/crown"),
    (QT_TRANSLATE_NOOP("Heraldry", "Bell"), "emblems/bell"),
    (QT_TRANSLATE_NOOP("Heraldry", "Chevron"), "emblems/chevron"),
    (QT_TRANSLATE_NOOP("Heraldry", "Trefoil"), "emblems/trefoil"),
    (QT_TRANSLATE_NOOP("Heraldry", "Lozenge"), "emblems/lozenge"),
    (QT_TRANSLATE_NOOP("Heraldry", "Lightning"), "emblems/lightning"),
    (QT_TRANSLATE_NOOP("Heraldry", "Chalice"), "emblems/chalice"),
)
"""Each emblem's name and art."""

_OUTLINE = QColor("#140C06")
_DARK_CHARGE = QColor("#24140A")


@dataclass(frozen=True)
class Arms:
    """Indices into ``COLOURS`` and ``EMBLEMS``, which wrap around. Seat ``i`` starts with ``Arms(i, i)``."""

    colour: int
    emblem: int

    @property
    def field(self) -> QColor:
        """The player's colour."""
        return QColor(COLOURS[self.colour % len(COLOURS)][1])

    @property
    def charge(self) -> QColor:
        """Ivory or near black, whichever shows on the field."""
        field = self.field
        brightness = 0.299 * field.redF() + 0.587 * field.greenF() + 0.114 * field.blueF()
        return _DARK_CHARGE if brightness > 0.56 else palette.IVORY

    @property
    def emblem_art(self) -> str:
        """The emblem's name for ``art.paint_icon``."""
        return EMBLEMS[self.emblem % len(EMBLEMS)][1]

    @property
    def colour_name(self) -> str:
        return QCoreApplication.translate("Heraldry", COLOURS[self.colour % len(COLOURS)][0])

    @property
    def emblem_name(self) -> str:
        return QCoreApplication.translate("Heraldry", EMBLEMS[self.emblem % len(EMBLEMS)][0])


def paint_shield(painter: QPainter, rect: QRect | QRectF, arms: Arms, edge: QColor = palette.GOLD) -> None:
    """Paints a shield as large as fits, centred in ``rect``."""
    box = QRectF(rect)
    scale = min(box.width() / 31, box.height() / 36)
    outline = QPainterPath(QPointF(-13, -14))
    outline.quadTo(0, -17, 13, -14)
    outline.lineTo(13, 1)
    outline.quadTo(12, 11, 0, 15.5)
    outline.quadTo(-12, 11, -13, 1)
    outline.closeSubpath()
    field = arms.field
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(box.center())
    painter.scale(scale, scale)
    painter.strokePath(outline, round_pen(_OUTLINE, 4.2))
    painter.fillPath(
        outline, gradient(-10, -14, 10, 16, mix(field, WHITE, 0.15), field, mix(field, BLACK, 0.2))
    )
    painter.strokePath(outline, round_pen(edge, 1.5))
    art.paint_icon(painter, arms.emblem_art, QRectF(-11, -12, 22, 22), arms.charge)
    painter.restore()


def paint_banner(painter: QPainter, foot: QPointF, height: float, arms: Arms, phase: float = 0.0) -> None:
    """Paints a pole ``height`` tall standing on ``foot``; its flag flies about as far to the right.

    The flag waves once as ``phase`` goes from 0 to 1.
    """

    def cloth(x: float, y: float) -> QPointF:
        return QPointF(x, y + math.sin(x / 4.2 - phase * math.tau) * min(1.7, x / 5))

    steps = range(0, 29, 2)
    top, bottom = [cloth(x, -25) for x in steps], [cloth(x, -9) for x in reversed(steps)]
    flag = QPainterPath()
    flag.addPolygon(QPolygonF([*top, cloth(22.5, -17), *bottom]))
    flag.closeSubpath()
    slopes = [math.cos(x / 4.2 - phase * math.tau) for x in steps]
    folds = [mix(arms.field, WHITE if slope < 0 else BLACK, abs(slope) * 0.18) for slope in slopes]
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(foot)
    painter.scale(height / 28, height / 28)
    painter.strokePath(flag, round_pen(_OUTLINE, 2.2))
    painter.fillPath(flag, gradient(0, 0, 28, 0, *folds))
    painter.strokePath(flag, round_pen(palette.faded(palette.IVORY, 0.75), 0.6))
    art.paint_icon(painter, arms.emblem_art, QRectF(4, cloth(11, -24).y(), 14, 14), arms.charge)
    painter.setPen(round_pen(palette.INK, 1.7))
    painter.drawLine(QPointF(0, 0), QPointF(0, -26))
    painter.setPen(round_pen(palette.INK, 0.6))
    painter.setBrush(palette.GOLD_LIGHT)
    painter.drawEllipse(QPointF(0, -27), 1.7, 1.7)
    painter.restore()


def paint_token(
    painter: QPainter, rect: QRect | QRectF, arms: Arms, *, selected: bool = False, badge: bool = False
) -> None:
    """Paints a dragon on a square of its owner's colour, filling ``rect``.

    The red square of ``selected`` and the small shield of ``badge`` reach outside, by up to 40% of the side.
    """
    box = QRectF(rect)
    scale = min(box.width(), box.height()) / 30
    square = QRectF(-13.5, -13.5, 27, 27)
    field = arms.field
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(box.center())
    painter.scale(scale, scale)
    if selected:
        painter.setBrush(palette.IVORY)
        for colour, width in ((_OUTLINE, 9), (palette.IVORY, 6.8), (palette.SELECTION, 4.5)):
            painter.setPen(round_pen(colour, width))
            painter.drawRect(square.adjusted(-6, -6, 6, 6))
    painter.setBrush(gradient(0, -13, 0, 13, mix(field, WHITE, 0.15), mix(field, BLACK, 0.1)))
    for colour, width in ((_OUTLINE, 3.4), (mix(field, WHITE, 0.55), 1.2)):
        painter.setPen(round_pen(colour, width))
        painter.drawRoundedRect(square, 2, 2)
    art.paint_icon(painter, "dragon", square.adjusted(1, 1, -1, -1), arms.charge)
    if badge:
        paint_shield(painter, QRectF(8, 3, 16, 18), arms, palette.TEXT)
    painter.restore()
