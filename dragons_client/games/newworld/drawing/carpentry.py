"""The parts that buildings are drawn from: inked, a little out of true, and lit from the left."""

import math
from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from dragons_client.theme import palette
from dragons_client.theme.heraldry import Arms, paint_banner
from dragons_client.theme.palette import round_pen

Point = tuple[float, float]

PLASTER, LOGS, STONE, BRICK, WHITEWASH = "#F1E0B8", "#B98650", "#C9C2B2", "#C4714E", "#FBF6E8"
THATCH, TILES, SLATE, SHINGLES, COPPER = "#DDB459", "#C5502F", "#5F7792", "#8D6240", "#58A08A"
TIMBER, EARTH, DARK, LAMP = "#5C3A1C", "#C9A96E", "#24160C", "#FFD970"
_RISE = 0.55
"""How far a wall climbs the picture for each unit that it recedes."""


def shaded(colour: str) -> str:
    return palette.mix(QColor(colour), QColor("#3A2A3C"), 0.36).name()


class Carpenter:
    """Places are a part's foot, at the left unless it is round. Draw from the back to the front."""

    def __init__(self, painter: QPainter, arms: Arms | None) -> None:
        self.painter, self._arms = painter, arms

    def shape(self, colour: str, *corners: Point, ink: float = 1.15) -> None:
        path = QPainterPath(QPointF(*corners[0]))
        for (x, y), (to_x, to_y) in pairwise((*corners, corners[0])):
            bow = math.sin(x * 1.7 + y * 2.3 + to_x * 1.7 + to_y * 2.3) * 0.022
            path.quadTo(
                (x + to_x) / 2 + bow * abs(to_y - y), (y + to_y) / 2 + bow * abs(to_x - x), to_x, to_y
            )
        self._fill(path, colour, ink)

    def box(self, colour: str, x: float, y: float, wide: float, high: float, ink: float = 1.0) -> None:
        self.shape(colour, (x, y), (x + wide, y), (x + wide, y - high), (x, y - high), ink=ink)

    def oval(self, colour: str, x: float, y: float, across: float, down: float, ink: float = 1.0) -> None:
        path = QPainterPath()
        path.addEllipse(QPointF(x, y), across, down)
        self._fill(path, colour, ink)

    def line(self, colour: str, width: float, *points: Point, opacity: float = 1) -> None:
        self.painter.setPen(round_pen(palette.faded(QColor(colour), opacity), width))
        self.painter.drawPolyline([QPointF(*point) for point in points])

    def beam(self, *points: Point, width: float = 2.2, colour: str = LOGS) -> None:
        self.line(DARK, width + 1.6, *points)
        self.line(colour, width, *points)

    def wash(self, colour: str, opacity: float, x: float, y: float, across: float, down: float) -> None:
        self.painter.setPen(Qt.PenStyle.NoPen)
        self.painter.setBrush(palette.faded(QColor(colour), opacity))
        self.painter.drawEllipse(QPointF(x, y), across, down)

    def yard(self, x: float = 50, y: float = 70, across: float = 48, down: float = 25) -> None:
        """Trodden earth, which fades into any terrain."""
        for step in range(6):
            self.wash(EARTH, 0.26, x + step % 2 * 2 - 1, y, across - step * 1.8, down - step * 1.5)

    def arch(self, colour: str, x: float, y: float, wide: float, high: float) -> None:
        path = QPainterPath(QPointF(x, y))
        path.arcTo(QRectF(x, y - high, wide, wide), 180, -180)
        path.lineTo(x + wide, y)
        path.closeSubpath()
        self._fill(path, colour, 0.9)

    def window(self, x: float, y: float) -> None:
        self.box(LAMP, x, y, 5, 6, 0.9)
        self.line(TIMBER, 0.6, (x + 2.5, y), (x + 2.5, y - 6))
        self.line(TIMBER, 0.6, (x, y - 3), (x + 5, y - 3))

    def block(self, wall: str, x: float, y: float, wide: float, high: float, deep: float) -> None:
        """Two walls, and their shadow."""
        right, back = x + wide, y - deep * _RISE
        self.wash(
            DARK, 0.2, x + wide * 0.62 + deep * 0.6, y - 1.5, wide * 0.58 + deep * 0.5, 3.5 + deep * 0.2
        )
        self.shape(
            shaded(wall), (right, y), (right + deep, back), (right + deep, back - high), (right, y - high)
        )
        self.box(wall, x, y, wide, high, 1.15)
        for course in range(1, int(high / 3.6) + 1):
            up = y - course * 3.6 + 0.6
            if wall == LOGS:
                self.line(DARK, 0.6, (x, up), (right, up), (right + deep, up - deep * _RISE), opacity=0.5)
            elif wall in (STONE, BRICK):
                for along in range(1 + course % 2 * 4, int(wide) - 3, 8):
                    self.line(DARK, 0.5, (x + along, up), (x + along + 4, up), opacity=0.35)
        if wall == PLASTER:
            bays = max(2, round(wide / 10))
            for bay in range(1, bays):
                self.line(TIMBER, 0.9, (x + wide * bay / bays, y), (x + wide * bay / bays, y - high))
            if high > 22:
                self.line(TIMBER, 1.3, (x, y - 14), (right, y - 14), (right + deep, back - 14))

    def slope(self, roof: str, eave: Sequence[Point], ridge: Sequence[Point], lit: bool = True) -> None:
        self.shape(roof if lit else QColor(roof).darker(112).name(), eave[0], eave[1], ridge[1], ridge[0])
        marks = max(2, int(math.dist(*eave) / (2.6 if roof == THATCH else 4.5)))
        for row in range(4):
            low, high = (
                [_between(eave[end], ridge[end], (row + part) / 4) for end in (0, 1)] for part in (0, 0.8)
            )
            if row and roof != THATCH:
                self.line(DARK, 0.55, *low, opacity=0.4)
            for mark in range(marks):
                share = (mark + 0.3 + row % 2 * 0.45) / marks
                ink = "#FFF2C8" if (mark + row) % 3 == 0 else DARK
                self.line(
                    ink, 0.55, _between(low[0], low[1], share), _between(high[0], high[1], share), opacity=0.3
                )

    def hall(
        self, wall: str, roof: str, x: float, y: float, wide: float, high: float, deep: float = 11
    ) -> None:
        """A house with its long side to the front."""
        right, top = x + wide, y - high
        peak, far = (right + deep / 2, top - deep * 1.45), (right + deep, top - deep * _RISE)
        self.block(wall, x, y, wide, high, deep)
        self.shape(shaded(wall), (right, top), far, peak)
        self.beam(peak, (far[0] + 1.5, far[1] + 1.5), width=1.2, colour=shaded(roof))
        self.slope(roof, ((x - 3, top + 1.5), (right + 0.5, top + 1.5)), ((x + deep / 2 - 2, peak[1]), peak))

    def gable(
        self, wall: str, roof: str, x: float, y: float, wide: float, high: float, deep: float = 13
    ) -> None:
        """A house with its end to the front."""
        right, top, rise = x + wide, y - high, deep * _RISE
        peak = (x + wide / 2, top - wide * 0.56)
        eave = (right + 2, top + 2)
        self.block(wall, x, y, wide, high, deep)
        self.shape(wall, (x, top), (right, top), peak)
        self.slope(
            roof, (eave, (eave[0] + deep, eave[1] - rise)), (peak, (peak[0] + deep, peak[1] - rise)), False
        )
        self.beam((x - 2, top + 2), peak, eave, width=1.5, colour=roof)
        self.oval(DARK, peak[0], top - wide * 0.2, 1.6, 1.6, 0)

    def front(self, x: float, y: float, wide: float, storeys: int = 1) -> None:
        """A door in the middle, and windows on either side and above."""
        bays = max(1, int(wide / 9) - 1 | 1)
        for bay in range(bays):
            middle = x + wide * (bay + 0.5) / bays
            for storey in range(storeys):
                if storey == 0 and bay == bays // 2:
                    self.arch(TIMBER, middle - 3.5, y, 7, 11)
                else:
                    self.window(middle - 2.5, y - 5 - storey * 12)

    def cottage(self, wall: str, roof: str, x: float, y: float, wide: float = 22, storeys: int = 1) -> None:
        self.gable(wall, roof, x, y, wide, 3 + 12 * storeys)
        self.front(x, y, wide, storeys)

    def tower(self, wall: str, roof: str, x: float, y: float, wide: float, high: float, spire: float) -> None:
        top, deep = y - high, wide * 0.36
        tip = (x + (wide + deep) / 2, top - spire)
        self.block(wall, x, y, wide, high, deep)
        self.arch(DARK, x + wide / 2 - 2.3, top + 11, 4.6, 7.5)
        self.shape(shaded(roof), (x + wide + 1, top + 1), (x + wide + deep + 2, top - deep * _RISE), tip)
        self.shape(roof, (x - 2, top + 1), (x + wide + 1, top + 1), tip)

    def chimney(self, x: float, y: float, high: float = 9) -> None:
        for puff in range(4):
            size = 2.4 + puff * 0.8
            self.wash(
                "#FFFFFF", 0.6 - puff * 0.12, x + 3 + puff * puff * 0.9, y - high - 3 - puff * 3.4, size, size
            )
        self.box(BRICK, x, y, 5, high)
        self.box(STONE, x - 0.8, y - high + 1, 6.6, 2, 0.8)

    def barrel(self, x: float, y: float) -> None:
        self.oval(LOGS, x, y - 4.5, 4, 5)
        self.line(DARK, 0.7, (x - 3.7, y - 3), (x, y - 2.2), (x + 3.7, y - 3))
        self.oval(EARTH, x, y - 8, 3, 1.3, 0.7)

    def crate(self, x: float, y: float, side: float = 8) -> None:
        self.box(THATCH, x, y, side, side)
        self.line(TIMBER, 0.8, (x, y), (x + side, y - side), (x, y - side), (x + side, y))

    def heap(self, colour: str, x: float, y: float, rows: int = 3, size: float = 2.8) -> None:
        """Of ore, shot or the ends of logs."""
        for row in range(rows):
            for place in range(rows - row):
                at = (x + (place * 2 + row) * size, y - size - row * size * 1.6)
                self.oval(colour, *at, size, size, 0.8)
                self.wash("#FFFFFF", 0.55, at[0] - size * 0.3, at[1] - size * 0.3, size * 0.3, size * 0.3)

    def wheel(self, x: float, y: float, radius: float) -> None:
        rim = [
            (x + radius * math.cos(n * math.tau / 16), y + radius * math.sin(n * math.tau / 16))
            for n in range(17)
        ]
        for spoke in range(0, 8, 2):
            self.beam(rim[spoke], rim[spoke + 8], width=0.9)
        self.beam(*rim, width=radius / 6)
        self.oval(TIMBER, x, y, radius / 6, radius / 6)

    def fence(self, start: Point, end: Point) -> None:
        posts = max(1, int(math.dist(start, end) / 9))
        self.beam((start[0], start[1] - 4), (end[0], end[1] - 4), width=0.9)
        for post in range(posts + 1):
            x, y = _between(start, end, post / posts)
            self.beam((x, y), (x, y - 6.5), width=1.1)

    def flag(self, x: float, y: float, high: float = 22) -> None:
        if self._arms:
            paint_banner(self.painter, QPointF(x, y), high, self._arms)
        else:
            self.beam((x, y), (x, y - high * 0.8), width=0.8)
            self.shape(
                LAMP, (x, y - high * 0.8), (x + high * 0.6, y - high * 0.62), (x, y - high * 0.45), ink=0.8
            )

    def _fill(self, path: QPainterPath, colour: str, ink: float) -> None:
        box, paint = path.boundingRect(), QColor(colour)
        tones = (paint.lighter(112), paint, paint.darker(114))
        self.painter.fillPath(
            path, palette.gradient(box.left(), box.top(), box.right(), box.bottom(), *tones)
        )
        if ink:
            self.painter.strokePath(path, round_pen(palette.INK, ink))


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
