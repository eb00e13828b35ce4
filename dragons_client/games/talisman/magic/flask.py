"""A school's flask, which fills as skill grows toward the next level."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from dragons_client.games.talisman.magic.lore import COLOURS, paint_glow
from dragons_client.theme import art, palette
from dragons_client.theme.palette import BLACK, WHITE, faded, gradient, mix
from shared.games.talisman.rules import School

_BUBBLES = ((-14, 0.3, 2.2), (12, 0.55, 2.8), (20, 0.2, 1.6), (-20, 0.7, 1.5), (3, 0.85, 2.0))
_VAPOUR = ((0, -106, 4.0), (6, -117, 3.0), (-4, -126, 2.4), (4, -136, 1.6))


def paint_flask(
    painter: QPainter, foot: QPointF, height: float, school: School, full: float, brewing: bool
) -> None:
    """``full`` is from 0 to 1. A flask is ``brewing`` while one of its school's spells is chosen."""
    colour, glass = COLOURS[school], _glass(school)
    painter.save()
    painter.translate(foot)
    painter.scale(height / 100, height / 100)
    paint_glow(painter, QPointF(0, -34), 105 if brewing else 66, colour, 0.9 if brewing else 0.3)
    painter.fillPath(glass, faded(mix(colour, BLACK, 0.82), 0.8))
    surface = -24 - 44 * full
    below = QPainterPath()
    below.addRect(QRectF(-50, surface, 100, 100))
    brew = mix(colour, BLACK, 0 if brewing else 0.25)
    painter.fillPath(
        glass.intersected(below), gradient(0, surface, 0, -4, mix(brew, WHITE, 0.3), brew, brew.darker(230))
    )
    if brewing:
        painter.setPen(QPen(mix(colour, WHITE, 0.7), 0.9))
        painter.setBrush(faded(colour, 0.5))
        for x, y, size in (*((x, -10 + (surface + 12) * up, size) for x, up, size in _BUBBLES), *_VAPOUR):
            painter.drawEllipse(QPointF(x, y), size, size)
    painter.strokePath(glass, QPen(QColor("#140C06"), 3.6))
    painter.strokePath(
        glass, QPen(gradient(-35, 0, 35, 0, WHITE, faded(colour, 0.7), faded(WHITE, 0.6)), 1.5)
    )
    painter.setPen(QPen(faded(WHITE, 0.55), 2, c=Qt.PenCapStyle.RoundCap))
    painter.drawLine(QPointF(-4, -86), QPointF(-4, -74))
    painter.setPen(QPen(palette.INK, 1))
    painter.setBrush(gradient(-26, 0, 26, 0, palette.GOLD_DARK, palette.GOLD_LIGHT, palette.GOLD_DARK))
    painter.drawRoundedRect(QRectF(-27, -7, 54, 7), 3, 3)
    painter.drawRoundedRect(QRectF(-12, -97, 24, 6), 2.5, 2.5)
    painter.setPen(QPen(palette.GOLD, 1.4))
    painter.setBrush(faded(palette.WELL, 0.88))
    painter.drawEllipse(QPointF(0, -36), 14, 14)
    art.paint_icon(painter, school, QRectF(-11, -47, 22, 22))
    painter.restore()


def _glass(school: School) -> QPainterPath:
    """Each school has a shape of its own, for eyes that cannot tell the colours apart."""
    body, neck = QPainterPath(), QPainterPath()
    neck.addRect(QRectF(-8, -93, 16, 50))
    match school:
        case "fire":
            body.moveTo(0, -84)
            body.cubicTo(-58, -26, -34, -5, 0, -5)
            body.cubicTo(34, -5, 58, -26, 0, -84)
        case "air":
            body.addEllipse(QRectF(-34, -72, 68, 68))
        case "earth":
            body.addRoundedRect(QRectF(-31, -68, 62, 63), 11, 11)
        case "life":
            body.moveTo(0, -70)
            body.cubicTo(-52, -84, -34, -22, -15, -5)
            body.lineTo(15, -5)
            body.cubicTo(34, -22, 52, -84, 0, -70)
        case "sight":
            body.addEllipse(QRectF(-41, -65, 82, 60))
        case "shadow":
            body.moveTo(-8, -76)
            for x, y in ((-36, -42), (-19, -5), (19, -5), (36, -42), (8, -76)):
                body.lineTo(x, y)
    body.closeSubpath()
    return body.united(neck)
