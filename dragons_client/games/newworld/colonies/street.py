"""A row of buildings on a strip of green, as large as there is room for."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QRadialGradient
from PySide6.QtWidgets import QSizePolicy, QWidget

from dragons_client.games.newworld.drawing.buildings import paint_building
from dragons_client.theme import art, palette
from dragons_client.theme.heraldry import Arms
from shared.games.newworld.colonies.colony import BuildingKind

_SMALLEST, _LARGEST = 40, 190
_GRASS = QColor("#8FA552")


class Street(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._buildings: Sequence[tuple[BuildingKind, int]] = ()
        self._arms: Arms | None = None
        self._arrows = False
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)

    def show_buildings(
        self, buildings: Sequence[tuple[BuildingKind, int]], arms: Arms | None = None, *, arrows: bool = False
    ) -> None:
        """Kinds and levels. With ``arrows``, each becomes the next."""
        self._buildings, self._arms, self._arrows = buildings, arms, arrows
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        count, pitch = len(self._buildings), 1.4 if self._arrows else 1.05
        side = int(min(_LARGEST, self.height() / 1.2, self.width() / max(1, count * pitch)))
        if side < (_SMALLEST if count < 3 else _SMALLEST / 2):
            return
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index, (kind, level) in enumerate(self._buildings):
                box = QRectF(0, 0, side, side)
                across = self.width() / 2 + (index - (count - 1) / 2) * side * pitch
                box.moveCenter(QPointF(across, self.height() / 2 + side * 0.05))
                _paint_green(painter, box)
                paint_building(painter, box, kind, level, self._arms)
                if index and self._arrows:
                    art.paint_icon(
                        painter, "next", QRectF(box.left() - side * 0.2 - 9, box.center().y(), 18, 18)
                    )


def _paint_green(painter: QPainter, box: QRectF) -> None:
    glow = QRadialGradient(0, 0, 1)
    for stop, opacity in ((0, 0.8), (0.6, 0.55), (1, 0)):
        glow.setColorAt(stop, palette.faded(_GRASS, opacity))
    painter.save()
    painter.translate(box.center().x(), box.top() + box.height() * 0.62)
    painter.scale(box.width() * 0.7, box.height() * 0.43)
    painter.fillRect(QRectF(-1, -1, 2, 2), glow)
    painter.restore()
