"""A wizard's arms in full: the crowned shield between two supporters, over a ribbon that bears a name."""

import math

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPen, QPolygonF, QRadialGradient
from PySide6.QtWidgets import QSizePolicy, QWidget

from dragons_client.theme import art, fonts, palette
from dragons_client.theme.heraldry import Arms, paint_banner, paint_shield
from dragons_client.theme.writing import CENTRE, write

_WIDTH, _HEIGHT = 416, 204


class Achievement(QWidget):
    """As large as there is room for. ``supporters`` is their colour."""

    def __init__(self, supporters: QColor) -> None:
        super().__init__()
        self._supporters = supporters
        self.supporter = "dragon"
        """An icon that faces right."""
        self._arms: Arms | None = None
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def present(self, arms: Arms, name: str) -> None:
        self._arms = arms
        self.setAccessibleName(name)
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(_WIDTH, _HEIGHT)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._arms is None:
            return
        painter = QPainter(self)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        scale = min(self.width() / _WIDTH, self.height() / _HEIGHT)
        painter.translate(QRectF(self.rect()).center())
        painter.scale(scale, scale)
        _paint_rays(painter)
        for side in (1, -1):
            painter.save()
            painter.scale(side, 1)
            paint_banner(painter, QPointF(146, 66), 54, self._arms, 0.2)
            for colour, drop in ((palette.faded(palette.BLACK, 0.45), 1.5), (self._supporters, 0)):
                art.paint_icon(painter, self.supporter, QRectF(-152, -50 + drop, 112, 112), colour)
            _paint_ribbon_tail(painter)
            painter.restore()
        paint_shield(painter, QRectF(-52, -56, 104, 118), self._arms)
        for tint, drop in ((palette.INK, 1.5), (None, 0)):
            art.paint_icon(painter, "crown", QRectF(-29, -101 + drop, 58, 58), tint)
        ribbon = QRectF(-138, 60, 276, 32)
        painter.setPen(QPen(palette.GOLD, 1.4))
        painter.setBrush(
            palette.gradient(0, 60, 0, 92, palette.BANNER.lighter(120), palette.BANNER.darker(130))
        )
        painter.drawRoundedRect(ribbon, 2, 2)
        name = self.accessibleName()
        font = fonts.font(22 if len(name) < 20 else 17, fonts.BOLD)
        write(painter, ribbon.adjusted(8, 0, -8, 0), name, font, palette.IVORY, CENTRE)


def _paint_rays(painter: QPainter) -> None:
    light = QRadialGradient(QPointF(), 100)
    light.setColorAt(0.4, palette.faded(palette.GOLD, 0.9))
    light.setColorAt(1, palette.faded(palette.GOLD, 0))
    rays = QPainterPath()
    for ray in range(28):
        angles = (ray * math.tau / 28, (ray + 0.5) * math.tau / 28)
        rays.addPolygon(QPolygonF([QPointF(), *(QPointF(math.cos(a), math.sin(a)) * 100 for a in angles)]))
    painter.fillPath(rays, light)


def _paint_ribbon_tail(painter: QPainter) -> None:
    corners = ((120, 67), (182, 67), (168, 83), (182, 99), (120, 99))
    painter.setPen(QPen(palette.GOLD_DARK, 1.2))
    painter.setBrush(palette.BANNER.darker(140))
    painter.drawPolygon([QPointF(x, y) for x, y in corners])
