"""The ladder of standing: every level with what it brings, where two nations stand, and what is proposed."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from dragons_client.games.newworld.diplomacy.words import LEVEL_ICONS, level_effect, level_name
from dragons_client.theme import art, fonts, palette
from dragons_client.theme.widgets import paint_panel
from dragons_client.theme.wording import set_tooltip
from dragons_client.theme.writing import write
from shared.games.newworld.diplomacy.ladder import LEVELS, NEUTRAL

_RUNG, _NAME = 27, 112


class Ladder(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("ladder")
        self.setAccessibleName(self.tr("The levels of standing"))
        self.setFixedHeight(_RUNG * len(LEVELS))
        self.level = NEUTRAL
        self.proposed: int | None = None
        set_tooltip(
            self,
            self.tr("Standing rises one level at a time, when both agree. Either side can lower it alone."),
        )

    def present(self, level: int, proposed: int | None) -> None:
        self.level, self.proposed = level, proposed
        self.setAccessibleDescription(level_name(level))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for row, level in enumerate(reversed(LEVELS)):
            box, held = QRectF(1, row * _RUNG + 1, self.width() - 2, _RUNG - 2), level == self.level
            if held:
                paint_panel(painter, box, selected=True)
            elif level == self.proposed:
                painter.setBrush(palette.faded(palette.GOLD, 0.14))
                painter.setPen(QPen(palette.GOLD_LIGHT, 1.2, Qt.PenStyle.DashLine))
                painter.drawRoundedRect(box, 4, 4)
            ink = palette.GOOD if level > NEUTRAL else palette.WARNING if level < NEUTRAL else palette.TEXT
            art.paint_icon(painter, LEVEL_ICONS[level], QRectF(9, box.center().y() - 9, 18, 18))
            name = QRectF(36, box.top(), _NAME, box.height())
            write(painter, name, level_name(level), fonts.font(fonts.LABEL, fonts.BOLD), ink)
            rest = box.adjusted(36 + _NAME, 0, -6, 0)
            write(
                painter,
                rest,
                level_effect(level),
                fonts.font(fonts.LABEL),
                palette.TEXT if held else palette.DIM,
            )
