"""The laboratory and the casting room."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPen, QPolygonF

from dragons_client.theme.palette import gradient

from .room import BRASS, CANDLE, OUTLINE, STONE, Room

OAK = QColor("#94602F"), QColor("#5A3418")
LEATHERS = ("#8E2F24", "#2F5A7A", "#3F6B3A", "#6B4526", "#A67C34", "#56386E", "#C9B68C", "#452A1C")


def bake_laboratory() -> QImage:
    room = Room(1200, 320)
    room.wall(320, 27)
    room.window(600, 96, 62, 262, moon=True)
    for left in (14, 868):
        for shelf in (74, 148, 222):
            _shelf(room, left, left + 318, shelf)
    _star_chart(room, 424, 166)
    _herbs(room, 712, 128)
    for x in (200, 400, 800, 1000):
        room.candle(x - 7, 320, room.dice.uniform(34, 48), 150)
        room.candle(x + 9, 320, room.dice.uniform(16, 26), 60)
    return room.lit()


def _shelf(room: Room, left: float, right: float, y: float) -> None:
    dice, x = room.dice, left + 8
    candle_at = dice.uniform(left + 60, right - 90)
    while x < right - 34:
        if x > candle_at:
            room.candle(x + 12, y, dice.uniform(16, 28), 85)
            x, candle_at = x + 26, math.inf
        elif dice.random() < 0.13:
            height, brew = dice.uniform(24, 38), QColor.fromHsv(dice.randrange(360), 150, 190)
            glass = gradient(0, y - height, 0, y, QColor("#A8BCB8"), brew, brew.darker(170))
            room.ink(glass).drawRoundedRect(QRectF(x + 3, y - height, 23, height), 7, 7)
            room.block(x + 8, y - height - 6, 13, 7, *OAK)
            room.block(x + 8, y - height / 2 - 3, 13, 9, QColor("#EBDAB0"), QColor("#C9B088"))
            x += 29
        else:
            width, height, leather = dice.uniform(8, 15), dice.uniform(36, 56), QColor(dice.choice(LEATHERS))
            spine = gradient(x, 0, x + width, 0, leather, leather.lighter(135), leather.darker(140))
            room.ink(spine, 0.9).drawRoundedRect(QRectF(x, y - height, width, height), 2, 2)
            for band in (0.14, 0.22, 0.84):
                room.paint.fillRect(QRectF(x + 1, y - height * (1 - band), width - 2, 1.3), BRASS[0])
            x += width
    room.paint.fillRect(
        QRectF(left, y, right - left, 30), gradient(0, y, 0, y + 30, OUTLINE, QColor(0, 0, 0, 0))
    )
    for bracket in (left + 26, right - 34):
        room.block(bracket, y + 6, 8, 14, *OAK)
    room.block(left, y, right - left, 9, *OAK)


def _star_chart(room: Room, x: float, y: float) -> None:
    room.block(x - 58, y - 62, 116, 124, QColor("#F5E8C4"), QColor("#C9AC74"))
    for rod in (y - 66, y + 60):
        room.block(x - 65, rod, 130, 7, *OAK)
    painter = room.ink(QColor(0, 0, 0, 0), 0.7)
    for radius in (48, 41, 22):
        painter.drawEllipse(QPointF(x, y), radius, radius)
    painter.drawPolygon(_ring(x, y, 41, 41, 7, 3))
    for point in _ring(x, y, 41, 41, 7, 1).toList():
        room.ink(QColor(LEATHERS[0]), 0.7).drawEllipse(point, 3.5, 3.5)


def _herbs(room: Room, left: float, y: float) -> None:
    room.block(left, y, 128, 6, *OAK)
    for bunch, colour in enumerate(("#6F9A48", "#9A7AC0", "#C2A04A", "#4F8A62")):
        x, length = left + 18 + bunch * 31, room.dice.uniform(48, 74)
        room.ink(OUTLINE).drawLine(QPointF(x, y + 6), QPointF(x, y + 26))
        for leaf in range(46):
            down = 1 - leaf / 46
            spread = room.dice.uniform(-12, 12) * math.sin(down * 2.4)
            painter = room.ink(QColor(colour).darker(room.dice.randint(80, 150)), 0.5)
            painter.drawEllipse(QPointF(x + spread, y + 24 + down * length), 2.4, 6)


def _ring(x: float, y: float, across: float, down: float, points: int, stride: int) -> QPolygonF:
    turns = (math.tau * i * stride / points for i in range(points))
    return QPolygonF([QPointF(x + across * math.sin(turn), y - down * math.cos(turn)) for turn in turns])


def bake_casting_room() -> QImage:
    """The circle's middle is half way across, and 0.64 of the way down."""
    room, floor = Room(1100, 700), 372
    room.wall(floor, 31)
    for x in (130, 970):
        room.window(x, 130, 44, 300, moon=x > 550)
    room.window(550, 84, 118, 338, moon=False)
    _flagstones(room, floor)
    for x in (288, 812):
        shaft = gradient(
            x - 30, 0, x + 30, 0, STONE[0].darker(190), STONE[1].lighter(130), STONE[0].darker(200)
        )
        for y in range(0, floor, 62):
            room.ink(shaft).drawRect(QRectF(x - 30, y, 60, 62))
        for y, half in ((96, 42), (109, 36), (floor - 8, 36), (floor + 5, 43)):
            room.block(x - half, y, 2 * half, 14, STONE[1].lighter(115), STONE[0].darker(130))
        _brazier(room, x, floor + 62)
    room.shine.setBrush(Qt.BrushStyle.NoBrush)
    for width, colour in ((7, QColor(255, 200, 110, 36)), (1.6, QColor("#EBC878"))):
        room.shine.setPen(QPen(colour, width))
        for radius in (216, 190, 95):
            room.shine.drawEllipse(QPointF(550, 448), radius, radius * 0.26)
        for tilt in (1, -1):
            room.shine.drawPolygon(_ring(550, 448, 190, 190 * 0.26 * tilt, 3, 1))
    room.shine.setPen(Qt.PenStyle.NoPen)
    room.shine.setBrush(QColor("#EBC878"))
    for mark in _ring(550, 448, 203, 203 * 0.26, 36, 1).toList():
        room.shine.drawEllipse(mark, 3.4, 1.3)
    for x, foot in ((366, 412), (384, 404), (716, 404), (734, 412)):
        room.candle(x, foot, room.dice.uniform(16, 32), 50)
    return room.lit()


def _flagstones(room: Room, top: float) -> None:
    def corner(across: float, y: float) -> QPointF:
        return QPointF(room.width / 2 + across * 0.36 * (y - 200), y)

    y, depth, shift = top, 14.0, 0.0
    while y < room.height:
        for column in range(-10, 10):
            a, b = column + shift, column + shift + 1
            slab = QPolygonF([corner(a, y), corner(b, y), corner(b, y + depth), corner(a, y + depth)])
            room.ink(room.stone().darker(115), 1.4).drawPolygon(slab)
        y, depth, shift = y + depth, depth * 1.28, 0.5 - shift


def _brazier(room: Room, x: float, foot: float) -> None:
    metal = gradient(x - 30, 0, x + 30, 0, BRASS[1], BRASS[0], BRASS[1].darker(160))
    room.ink(metal).drawEllipse(QPointF(x, foot), 24, 7)
    room.paint.drawRect(QRectF(x - 4, foot - 76, 8, 76))
    room.paint.drawEllipse(QPointF(x, foot - 40), 9, 6)
    room.paint.drawChord(QRectF(x - 33, foot - 118, 66, 50), 0, -180 * 16)
    for offset, size in ((-18, 8), (18, 9), (-8, 12), (8, 14), (0, 10)):
        room.flame(x + offset, foot - 93, size)
    room.lamp(x, foot - 112, 190, CANDLE, 1.7)
