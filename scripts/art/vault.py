"""The egg chamber's vault, by moonlight and by firelight, and its nests."""

import math
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPen, QPolygonF

from dragons_client.games.talisman.eggs.stage import BAY, HEARTHS, KEYSTONE, NEST, NEST_BED, ROOM
from dragons_client.theme.palette import BLACK, faded, gradient, mix

from .room import MOON, SCALE, Room

_MIDDLE, _FRONT = -ROOM.left(), -ROOM.top()
_WALL_FOOT, _SPRING, _ARCH = _FRONT - 46, _FRONT - 236, 118
_ROUND_STONE = [QColor(name) for name in ("#3A322C", "#9A8A74", "#B4A48C", "#7A6C5C", "#2E2824")]


def bake_vault(firelit: bool) -> QImage:
    room = Room(int(ROOM.width()), int(ROOM.height()))
    room.wall(_WALL_FOOT, 30)
    room.paint.fillRect(
        QRectF(0, 0, room.width, _WALL_FOOT),
        gradient(0, 0, 0, _SPRING, faded(BLACK, 0.75), faded(BLACK, 0.2)),
    )
    hearths = [_MIDDLE + x for x in HEARTHS]
    for x in hearths:
        _alcove(room, x)
    _floor(room)
    for x in (hearths[0] - BAY, *hearths):
        _pier(room, x + BAY / 2)
        room.window(x + BAY / 2, _FRONT - 522, 26, _FRONT - 424, moon=x == hearths[2])
    for x in hearths:
        _stove(room, x)
        if firelit:
            room.lamp(x, _FRONT - 150, 190, "#FF7A28", 3.0)
        else:
            room.lamp(x, _FRONT - 170, 230, MOON, 0.42)
    room.lamp(_MIDDLE, _FRONT - 260, 1100, "#7880B0", 0.3)
    return room.lit().scaledToWidth(room.width * 5 // 4, Qt.TransformationMode.SmoothTransformation)


def _alcove(room: Room, x: float) -> None:
    opening = QPainterPath(QPointF(x + _ARCH, _WALL_FOOT + 80))
    opening.arcTo(QRectF(x - _ARCH, _SPRING - _ARCH, 2 * _ARCH, 2 * _ARCH), 0, 180)
    opening.lineTo(x - _ARCH, _WALL_FOOT + 80)
    room.paint.save()
    room.paint.setClipPath(opening)
    room.wall(_WALL_FOOT, 20)
    room.paint.fillPath(opening, faded(BLACK, 0.58))
    for depth in range(12):
        room.paint.strokePath(opening, QPen(faded(BLACK, 0.09), 8 + depth * 5))
    room.paint.restore()
    keystone_middle = _SPRING - (_FRONT + KEYSTONE)
    for index in range(15):
        start, end = math.pi * index / 15, math.pi * (index + 1) / 15
        inner, outer = (keystone_middle - 22, keystone_middle + 20) if index == 7 else (_ARCH, _ARCH + 28)
        corners = ((inner, start), (outer, start), (outer, end), (inner, end))
        wedge = QPolygonF(
            [QPointF(x + r * math.cos(turn), _SPRING - r * math.sin(turn)) for r, turn in corners]
        )
        room.ink(room.stone().darker(170 if index == 7 else 100), 1.6).drawPolygon(wedge)


def _pier(room: Room, x: float) -> None:
    def dressed(y: float, width: float, height: float) -> None:
        room.block(x - width / 2, y, width, height, room.stone().lighter(112), room.stone().darker(125))

    for y in range(int(_SPRING), int(_WALL_FOOT), 38):
        room.block(x - 36, y, 72, 38, room.stone().darker(130), room.stone().darker(150))
    room.ink(gradient(x - 20, 0, x + 20, 0, *_ROUND_STONE)).drawRect(
        QRectF(x - 20, _SPRING, 40, _WALL_FOOT - _SPRING)
    )
    for flute in (-12, -4, 4, 12):
        room.paint.fillRect(QRectF(x + flute - 0.8, _SPRING, 1.6, _WALL_FOOT - _SPRING), faded(BLACK, 0.28))
    dressed(_SPRING - 8, 84, 13)
    dressed(_SPRING + 5, 66, 9)
    dressed(_SPRING + 14, 50, 7)
    dressed(_WALL_FOOT - 22, 52, 9)
    dressed(_WALL_FOOT - 13, 78, 17)


def _floor(room: Room) -> None:
    def corner(across: float, y: float) -> QPointF:
        return QPointF(_MIDDLE + across * (1 + (y - _WALL_FOOT) / 330), y)

    y, depth = _WALL_FOOT, 14.0
    while y < room.height:
        left = -_MIDDLE - room.dice.uniform(0, 80)
        while left < _MIDDLE:
            right = left + room.dice.uniform(70, 110)
            slab = [corner(left, y), corner(right, y), corner(right, y + depth), corner(left, y + depth)]
            room.ink(room.stone().darker(140), 1.6).drawPolygon(QPolygonF(slab))
            left = right
        y, depth = y + depth, depth * 1.3
    shade = gradient(0, _WALL_FOOT, 0, room.height, faded(BLACK, 0.2), faded(BLACK, 0.6), faded(BLACK, 0.8))
    room.paint.fillRect(QRectF(0, _WALL_FOOT, room.width, room.height), shade)


def _stove(room: Room, x: float) -> None:
    room.ink(faded(BLACK, 0.5)).setPen(Qt.PenStyle.NoPen)
    room.paint.drawEllipse(QPointF(x, _FRONT - 14), 135, 16)
    for radius, top, bottom in ((112, _FRONT - 38, _FRONT - 20), (92, _FRONT - 86, _FRONT - 40)):
        drum = QPainterPath(QPointF(x - radius, top))
        drum.arcTo(QRectF(x - radius, bottom - 15, 2 * radius, 30), 180, 180)
        drum.lineTo(x + radius, top)
        room.ink(gradient(x - radius, 0, x + radius, 0, *_ROUND_STONE), 1.6).drawPath(drum)
        room.ink(_ROUND_STONE[1], 1.6).drawEllipse(QPointF(x, top), radius, 15)


def bake_nest(front: bool, warm: bool) -> QImage:
    """The twigs before the egg, or those behind it."""
    image = QImage((NEST.size() * SCALE).toSize(), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    painter, dice = QPainter(image), Random(7)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.scale(SCALE, SCALE)
    painter.translate(-NEST.left(), NEST_BED - NEST.top())
    bowl, hollow = QPainterPath(), QPainterPath()
    bowl.addEllipse(QPointF(0, 3), 84, 25)
    hollow.addEllipse(QPointF(0, -14), 96, 26)
    painter.fillPath(bowl.subtracted(hollow) if front else bowl, QColor("#140A06"))
    dark, light = map(QColor, ("#4A2812", "#F0BC64") if warm else ("#2A2428", "#9A9088"))
    for twig in range(190):
        depth = 1 - twig / 190 if front else dice.uniform(0, 0.3)
        middle, span = dice.uniform(0.15, math.pi - 0.15) + (0 if front else math.pi), dice.uniform(0.22, 0.5)
        radius = dice.uniform(72, 92) - depth * 8
        start, bend, end = (
            QPointF(
                radius * reach * math.cos(turn), depth * 24 - 9 + 19 * math.sin(turn) + dice.uniform(-6, 6)
            )
            for turn, reach in (
                (middle - span, 1),
                (middle, 1.1),
                (middle + span, 1.2 if twig % 8 == 0 else 1),
            )
        )
        path = QPainterPath(start)
        path.quadTo(bend, end)
        width, bark = dice.uniform(1.5, 3.2), mix(dark, light, dice.uniform(0.3, 1) * (1 - depth * 0.65))
        for colour, stroke in ((faded(BLACK, 0.8), width + 1.5), (bark, width)):
            painter.strokePath(path, QPen(colour, stroke, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap))
    painter.end()
    return image
