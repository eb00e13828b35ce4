"""The picture of two nations meeting: their soldiers in war, their envoys in peace."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from dragons_client.games.newworld.drawing.figures import paint_unit
from dragons_client.games.newworld.drawing.landscape import paint_landscape
from dragons_client.theme import palette
from dragons_client.theme.heraldry import Arms, paint_banner, paint_shield
from shared.games.newworld.bounds import Kind
from shared.games.newworld.land.terrain import Terrain

_AT_WAR: tuple[Kind, ...] = ("cavalry", "infantry", "artillery")
_AT_PEACE: tuple[Kind, ...] = ("leader", "settler", "explorer")
_DUSK = QColor("#C8401C")


class Embassy(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setMinimumHeight(110)
        self._sides: tuple[Arms | None, Arms | None] = None, None
        self._war = False

    def present(self, own: Arms | None, theirs: Arms, *, war: bool) -> None:
        self._sides, self._war = (own, theirs), war
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        painter, box = QPainter(self), QRectF(self.rect())
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        unit = min(box.width() / 520, box.height() / 190)
        paint_landscape(painter, box, Terrain.GRASS if self._war else Terrain.RIVER, 0.5, unit * 0.8)
        if self._war:
            dusk = (palette.faded(_DUSK, 0.6), palette.faded(_DUSK, 0.25), palette.faded(palette.INK, 0.25))
            painter.fillRect(box, palette.gradient(0, 0, 0, box.bottom(), *dusk))
        for arms, facing in zip(self._sides, (1, -1), strict=True):
            if arms is None:
                continue
            middle, ground = box.center().x(), box.height() * 0.75 + 34 * unit
            paint_shield(
                painter,
                QRectF(
                    middle - (facing * 130 + 30) * unit, box.height() * 0.25 - 36 * unit, 60 * unit, 70 * unit
                ),
                arms,
            )
            paint_banner(
                painter, QPointF(middle - (facing * 190 + 20) * unit, ground - 24 * unit), 70 * unit, arms
            )
            for place, kind in enumerate(_AT_WAR if self._war else _AT_PEACE):
                left = middle - (facing * (82 + 66 * place) + 40) * unit
                paint_unit(
                    painter,
                    QRectF(left, ground - (80 - place % 2 * 8) * unit, 80 * unit, 80 * unit),
                    kind,
                    arms,
                    0,
                    facing=facing,
                )
