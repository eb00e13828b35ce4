"""A line for each deed of a battle. Those still to come are dim, so the eye finds its place."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication, QRectF, QSignalBlocker, Qt
from PySide6.QtGui import QPainter

from dragons_client.games.newworld.battle.pieces import paint_badge
from dragons_client.games.newworld.battle.words import Line
from dragons_client.theme import art, fonts, palette
from dragons_client.theme.heraldry import Arms
from dragons_client.theme.widgets.roll import Roll
from dragons_client.theme.writing import cell


class Chronicle(Roll):
    def __init__(self) -> None:
        super().__init__(
            "battle_chronicle", QCoreApplication.translate("Chronicle", "Every deed of the battle"), 40
        )
        self.lines: Sequence[Line] = ()
        self._arms: Sequence[Arms | None] = ()

    def present(self, lines: Sequence[Line], arms: Sequence[Arms | None]) -> None:
        self.lines, self._arms = lines, arms
        with QSignalBlocker(self):
            self.set_rows([line.words for line in lines])

    def turn_to(self, row: int) -> None:
        """A row that the player chose stays under the mouse."""
        follow = row != self.currentRow() or not row
        with QSignalBlocker(self):
            self.setCurrentRow(row)
        if follow:
            self.scrollToItem(self.item(row), Roll.ScrollHint.PositionAtCenter)
        self.viewport().update()

    def paint_row(self, painter: QPainter, box: QRectF, row: int) -> None:
        line = self.lines[row]
        if row == self.currentRow():
            painter.fillRect(box, palette.faded(palette.BANNER, 0.45))
        painter.setOpacity(1 if row <= self.currentRow() else 0.5)
        paint_badge(painter, cell(box, 4, 26), self._arms[line.side])
        art.paint_icon(painter, line.icon, cell(box, 30, 48))
        painter.setFont(fonts.font(fonts.SMALL + 1, fonts.BOLD if line.icon == "skull" else fonts.REGULAR))
        painter.setPen(palette.DIM if line.icon == "hourglass" else palette.TEXT)
        painter.drawText(
            cell(box, 54, -2), int(Qt.AlignmentFlag.AlignVCenter) | Qt.TextFlag.TextWordWrap, line.words
        )
