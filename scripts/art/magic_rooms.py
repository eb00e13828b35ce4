"""The laboratory and the casting room: painted flat, then lit by candles and the moon."""

import math
from random import Random

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QGradient, QImage, QPainter, QPainterPath, QPen, QPolygonF

from dragons_client.theme.palette import gradient, mix

from .pixels import noise, rgb, to_image

SCALE = 2
OUTLINE = QColor("#1A0F0A")
STONE = QColor("#8C8078"), QColor("#A89A8C")
OAK = QColor("#94602F"), QColor("#5A3418")
BRASS = QColor("#F0CD78"), QColor("#8A6220")
LEATHERS = ("#8E2F24", "#2F5A7A", "#3F6B3A", "#6B4526", "#A67C34", "#56386E", "#C9B68C", "#452A1C")
CANDLE, MOON = "#FFB060", "#86A8FF"


class Room:
    """``paint`` takes what needs light, and ``shine`` what gives its own."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height, self.dice = width, height, Random(width)
        self._lamps: list[tuple[float, float, float, str, float]] = []
        self._layers = [QImage(width * SCALE, height * SCALE, QImage.Format.Format_RGBA8888) for _ in "ab"]
        for layer in self._layers:
            layer.fill(0)
        self.paint, self.shine = map(QPainter, self._layers)
        for painter in (self.paint, self.shine):
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(SCALE, SCALE)
            painter.setPen(Qt.PenStyle.NoPen)

    def ink(self, fill: QColor | QGradient, width: float = 1.1) -> QPainter:
        self.paint.setPen(QPen(OUTLINE, width))
        self.paint.setBrush(QBrush(fill))
        return self.paint

    def block(self, x: float, y: float, w: float, h: float, light: QColor, shade: QColor) -> None:
        self.ink(gradient(x, y, x, y + h, light, shade)).drawRoundedRect(QRectF(x, y, w, h), 2, 2)

    def stone(self) -> QColor:
        return mix(*STONE, self.dice.random()).darker(self.dice.randint(95, 125))

    def wall(self, bottom: float, course: int) -> None:
        for y in range(int(bottom) - course, -course, -course):
            x = -self.dice.uniform(0, 60)
            while x < self.width:
                length, colour = course * self.dice.uniform(1.5, 2.7), self.stone()
                self.block(x, y, length, course, colour.lighter(108), colour.darker(122))
                x += length

    def window(self, x: float, top: float, half: float, sill: float, moon: bool) -> None:
        for turn in range(9):
            wedge = QPainterPath()
            outer, inner = (QRectF(x - r, top + half - r, 2 * r, 2 * r) for r in (half + 20, half))
            wedge.arcMoveTo(outer, turn * 20)
            wedge.arcTo(outer, turn * 20, 20)
            wedge.arcTo(inner, turn * 20 + 20, -20)
            wedge.closeSubpath()
            self.ink(self.stone().lighter(125)).drawPath(wedge)
        jamb = (sill - top - half) / 4
        for row in range(4):
            for left in (x - half - 20, x + half):
                self.block(left, top + half + row * jamb, 20, jamb, self.stone().lighter(130), self.stone())
        self.block(x - half - 28, sill, 2 * half + 56, 11, STONE[1].lighter(125), STONE[0])
        opening = QPainterPath(QPointF(x + half, sill))
        opening.arcTo(QRectF(x - half, top, 2 * half, 2 * half), 0, 180)
        opening.lineTo(x - half, sill)
        self._night(opening, moon)
        self.lamp(x, (top + sill) / 2, half * 3, MOON, 0.55)

    def _night(self, opening: QPainterPath, moon: bool) -> None:
        sky, box, dice = self.shine, opening.boundingRect(), self.dice
        sky.save()
        sky.setClipPath(opening)
        sky.fillRect(
            box, gradient(0, box.top(), 0, box.bottom(), *map(QColor, ("#0B1030", "#22346E", "#6A5A8E")))
        )
        sky.setBrush(QColor("#F4EEDA"))
        for _ in range(int(box.width() / 3)):
            size = dice.uniform(0.3, 1.1)
            star = QPointF(dice.uniform(box.left(), box.right()), dice.uniform(box.top(), box.bottom()))
            sky.drawEllipse(star, size, size)
        if moon:
            full, bite, size = QPainterPath(), QPainterPath(), box.width() / 8
            centre = QPointF(box.center().x() + size * 1.4, box.top() + size * 3)
            full.addEllipse(centre, size, size)
            bite.addEllipse(centre - QPointF(size * 0.5, size * 0.25), size * 0.9, size * 0.9)
            sky.drawPath(full.subtracted(bite))
        for rise, colour in ((0.24, "#252650"), (0.13, "#12122C")):
            peaks = [
                QPointF(box.left() + box.width() * i / 8, box.bottom() - box.height() * rise * height)
                for i in range(9)
                for height in [dice.uniform(0.7, 1) if i % 2 else dice.uniform(0.3, 0.6)]
            ]
            sky.setBrush(QColor(colour))
            sky.drawPolygon(QPolygonF([box.bottomLeft(), *peaks, box.bottomRight()]))
        sky.restore()
        sky.strokePath(opening, QPen(OUTLINE, 2.5))

    def candle(self, x: float, foot: float, height: float, reach: float = 130) -> None:
        wax = gradient(x - 4, 0, x + 4, 0, QColor("#FFF4D6"), QColor("#C9B088"))
        self.ink(wax, 0.8).drawRoundedRect(QRectF(x - 4, foot - height, 8, height), 2, 2)
        self.block(x - 8, foot - 4, 16, 4, *BRASS)
        self.flame(x, foot - height - 1, 4)
        self.lamp(x, foot - height - 8, reach, CANDLE, 0.85)

    def flame(self, x: float, foot: float, size: float) -> None:
        lean = self.dice.uniform(-0.5, 0.5) * size
        for share, colour in ((1, "#F0781E"), (0.75, "#FFC24A"), (0.45, "#FFF6D0")):
            half, tongue = size * share, QPainterPath(QPointF(x, foot))
            tip = QPointF(x + lean * share, foot - 4.2 * half)
            tongue.cubicTo(QPointF(x - 2 * half, foot - half / 2), tip + QPointF(-half / 3, half * 1.6), tip)
            tongue.cubicTo(
                tip + QPointF(half / 3, half * 1.6), QPointF(x + 2 * half, foot - half / 2), QPointF(x, foot)
            )
            self.shine.fillPath(tongue, QColor(colour))

    def lamp(self, x: float, y: float, reach: float, colour: str, power: float) -> None:
        self._lamps.append((x, y, reach, colour, power))

    def lit(self) -> QImage:
        self.paint.end()
        self.shine.end()
        height, width = self.height * SCALE, self.width * SCALE
        matter, glow = (
            np.frombuffer(layer.constBits(), np.uint8).reshape(height, width, 4) / 255
            for layer in self._layers
        )
        y, x = np.mgrid[:height, :width] / SCALE
        light, haze = np.zeros((height, width, 3)) + rgb("#1E1A2A"), np.zeros((height, width, 3))
        for lamp_x, lamp_y, reach, colour, power in self._lamps:
            far = ((x - lamp_x) ** 2 + (y - lamp_y) ** 2) / reach**2
            light += (power / (1 + far) ** 2)[..., None] * rgb(colour)
            haze += (power * 0.2 / (1 + far * 40))[..., None] * rgb(colour)
        grain = 1 + sum(noise(height, width, cell, cell, cell) * 0.06 for cell in (2, 7, 22, 70))
        seen = 1 - np.exp(-1.5 * matter[..., :3] * light * np.asarray(grain)[..., None])
        seen = seen * (1 - glow[..., 3:]) + glow[..., :3] * glow[..., 3:]
        return to_image(1 - (1 - seen) * (1 - np.clip(haze, 0, 1)))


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
