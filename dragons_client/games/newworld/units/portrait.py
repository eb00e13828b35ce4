"""A unit's likeness, in its nation's colours."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from dragons_client.games.newworld.drawing.figures import paint_unit
from dragons_client.theme import palette
from dragons_client.theme.heraldry import Arms
from shared.games.newworld.units.unit import Unit

_SKY, _HAZE = QColor("#7FB2CF"), QColor("#F3E3B8")
_LAND, _SEA = QColor("#8FA552"), QColor("#3C8499")


def paint_portrait(painter: QPainter, box: QRectF, unit: Unit, arms: Arms) -> None:
    ground = _SEA if unit.kind == "ship" else _LAND
    scene = palette.gradient(0, box.top(), 0, box.bottom(), _SKY, ground.darker(135))
    scene.setColorAt(0.66, _HAZE)
    scene.setColorAt(0.68, ground)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setBrush(scene)
    painter.setPen(QPen(palette.GOLD_DARK, 1.2))
    painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), 4, 4)
    side = min(box.width(), box.height()) * 0.92
    figure = QRectF(0, 0, side, side)
    figure.moveCenter(box.center())
    paint_unit(painter, figure, unit.kind, arms, unit.level)
    painter.restore()


class Portrait(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._sitter: tuple[Unit, Arms] | None = None

    def show_unit(self, unit: Unit, arms: Arms) -> None:
        self._sitter = unit, arms
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._sitter:
            with QPainter(self) as painter:
                paint_portrait(painter, QRectF(self.rect()), *self._sitter)
