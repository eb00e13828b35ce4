"""A stone room, painted flat and then lit by candles and the moon."""

from random import Random

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QGradient, QImage, QPainter, QPainterPath, QPen, QPolygonF

from dragons_client.theme.palette import gradient, mix

from .pixels import noise, rgb, to_image

SCALE = 2
OUTLINE = QColor("#1A0F0A")
STONE = QColor("#8C8078"), QColor("#A89A8C")
BRASS = QColor("#F0CD78"), QColor("#8A6220")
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
