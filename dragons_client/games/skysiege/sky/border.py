"""The edge of the world: a gilt and enamelled frame, and the table that the chart lies on."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPainterPath, QPen, QPolygonF, QTransform

from dragons_client.games.skysiege.sky.baking import point, square
from dragons_client.theme import art, palette
from dragons_client.theme.heraldry import EMBLEMS
from dragons_client.theme.palette import BLACK, GOLD, GOLD_DARK, faded, gilding, gradient

WIDTH = 128
_BAY = 190
_FURTHEST_SIGHT = 2000
_ENAMEL = QColor("#4A1418")
_NIGHT = QColor("#10183A")


def paint_border(painter: QPainter, reach: int, part: QRectF) -> None:
    bays = round(2 * reach / _BAY)
    bay, outer = 2 * reach / bays, reach + WIDTH
    half = bay / 2 + 2
    room = part.adjusted(-half, -half, half, half)
    _paint_table(painter, outer, part)
    for quarter, way in enumerate((1, 1j, -1, -1j)):
        painter.save()
        painter.rotate(90 * quarter)
        painter.fillRect(
            QRectF(-outer, -outer - 40, 2 * outer, 40),
            gradient(0, -outer - 40, 0, -outer, faded(BLACK, 0), faded(BLACK, 0.6)),
        )
        for number in range(-1, bays):
            middle = complex(-reach + (number + 0.5) * bay if number >= 0 else -outer + WIDTH / 2, -outer)
            spot = (middle + WIDTH * 0.5j) * way
            if room.contains(spot.real, spot.imag):
                painter.save()
                painter.translate(point(middle))
                if number < 0:
                    _paint_corner(painter)
                else:
                    _paint_bay(painter, bay, EMBLEMS[number % len(EMBLEMS)][1])
                painter.restore()
        painter.restore()


def _paint_table(painter: QPainter, outer: float, part: QRectF) -> None:
    beyond, chart = QPainterPath(), QPainterPath()
    beyond.addRect(part.adjusted(-2, -2, 2, 2))
    chart.addRect(square(outer - WIDTH))
    # The picture's sides do not match, so it is drawn out along its grain rather than repeated.
    picture, half = art.picture("table.jpg"), outer + _FURTHEST_SIGHT
    wood = QBrush(picture)
    wood.setTransform(QTransform().translate(-half, 0).scale(2 * half / picture.width(), 1))
    painter.fillPath(beyond - chart, wood)


def _paint_bay(painter: QPainter, length: float, emblem: str) -> None:
    """From the middle of its outer side, with the sky below."""

    def band(top: float, depth: float) -> QRectF:
        return QRectF(-length / 2 - 1, top, length + 2, depth)

    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.fillRect(band(0, WIDTH), palette.PANEL_BOTTOM)
    painter.fillRect(band(14, 84), gradient(0, 14, 0, 98, _ENAMEL.darker(150), _ENAMEL, _ENAMEL.darker(150)))
    for top, depth in ((0, 9), (13, 2), (97, 2), (103, 3), (120, 8)):
        painter.fillRect(band(top, depth), gilding(top, top + depth))
    for step in range(0, 8, 2):
        painter.fillRect(QRectF(length * (step / 8 - 0.5), 108, length / 8, 10), palette.PARCHMENT)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    vine = QPainterPath(QPointF(32, 56))
    vine.cubicTo(44, 56, 50, 26, 70, 26)
    vine.cubicTo(88, 26, 86, 48, 73, 47)
    vine.cubicTo(64, 46, 65, 36, 73, 37)
    for across, down in ((1, 1), (1, -1), (-1, 1), (-1, -1)):
        painter.save()
        painter.translate(0, 56 - 56 * down)
        painter.scale(across, down)
        painter.strokePath(vine, QPen(GOLD, 2))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(GOLD)
        painter.drawPolygon(QPolygonF([point(corner) for corner in (52 + 56j, 62 + 51j, 72 + 56j)]))
        painter.drawPolygon(QPolygonF([point(length / 2 + corner) for corner in (46j, -9 + 56j, 56j)]))
        painter.restore()
    _paint_roundel(painter, 56j, 33, emblem)


def _paint_corner(painter: QPainter) -> None:
    block = square(WIDTH / 2, WIDTH * 0.5j)
    painter.fillRect(block, gilding(0, WIDTH))
    painter.fillRect(block.adjusted(8, 8, -8, -8), _ENAMEL)
    _paint_roundel(painter, WIDTH * 0.5j, 48, "compass")


def _paint_roundel(painter: QPainter, middle: complex, radius: float, emblem: str) -> None:
    painter.setBrush(_NIGHT)
    for colour, width in ((GOLD_DARK, 6), (GOLD, 3)):
        painter.setPen(QPen(colour, width))
        painter.drawEllipse(square(radius, middle))
    art.paint_icon(painter, emblem, square(radius * 0.7, middle), GOLD)
