"""Rings a place in the sky, or points the way to it while it is out of sight."""

from cmath import phase, rect
from dataclasses import dataclass
from math import degrees, sin
from typing import ClassVar

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from dragons_client.games.skysiege.hud.easel import Easel
from dragons_client.games.skysiege.hud.notice import Notice
from dragons_client.games.skysiege.scene import Scene
from dragons_client.theme import palette
from dragons_client.theme.comfort import reduced_motion

_OUTLINE = ((22, 0), (0, -18), (0, -8), (-18, -8), (-18, 8), (0, 8), (0, 18))
_DEGREES_A_STEP = 5
_FROM_MIDDLE = 120
_OVER_DRAGON = 28


@dataclass(frozen=True)
class _Arrow:
    KEPT: ClassVar[int] = 80
    degrees: int
    colour: int

    def size(self) -> QSizeF:
        return QSizeF(52, 52)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        painter.translate(box.center())
        painter.rotate(self.degrees)
        painter.setPen(QPen(palette.INK, 2))
        painter.setBrush(palette.gradient(-18, 0, 22, 0, palette.WHITE, QColor(self.colour)))
        painter.drawPolygon(QPolygonF([QPointF(x, y) for x, y in _OUTLINE]))


@dataclass(frozen=True)
class _Halo:
    KEPT: ClassVar[int] = 6
    radius: int
    colour: int

    def size(self) -> QSizeF:
        return QSizeF(2 * self.radius + 14, 2 * self.radius + 14)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        colour = QColor(self.colour)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for ink, width in ((palette.faded(colour, 0.3), 12), (palette.INK, 5), (colour, 3)):
            painter.setPen(QPen(ink, width))
            painter.drawEllipse(box.center(), self.radius, self.radius)


def paint_beacon(easel: Easel, scene: Scene, visible: QRectF, site: int, colour: QColor) -> None:
    scale, middle = easel.width / visible.width(), complex(easel.width, easel.height) / 2
    at = (scene.sites[site] - complex(visible.x(), visible.y())) * scale
    radius = scene.setting.rules.buildings[scene.setting.sky.sites[site].kind].build_radius * scale
    if -radius < at.real < easel.width + radius and -radius < at.imag < easel.height + radius:
        easel.put(_Halo(round(radius), colour.rgb()), at.real, at.imag, 0.5, 0.5)
    start = (scene.own.place - complex(visible.x(), visible.y())) * scale if scene.own else middle
    if (room := abs(at - start) - radius - 24) > _FROM_MIDDLE / 2:
        way = phase(at - start)
        tip = start + rect(
            min(room, _FROM_MIDDLE) + (0 if reduced_motion() else 6 * sin(scene.tick / 5)), way
        )
        arrow = _Arrow(round(degrees(way) / _DEGREES_A_STEP) * _DEGREES_A_STEP, colour.rgb())
        easel.put(arrow, tip.real, tip.imag, 0.5, 0.5)


def paint_tag(easel: Easel, visible: QRectF, place: complex, tag: Notice) -> None:
    """Over a dragon."""
    at = (place - complex(visible.x(), visible.y())) * easel.width / visible.width()
    arrow = easel.put(_Arrow(90, palette.GOLD.rgb()), at.real, at.imag - _OVER_DRAGON, 0.5, 1)
    easel.put(tag, at.real, arrow.top() + 6, 0.5, 1)
