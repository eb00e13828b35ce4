"""The table of colonies, whose names and figures vary too much for columns of fixed shares."""

from collections.abc import Mapping, Sequence

from PySide6.QtGui import QFontMetrics, QResizeEvent

from dragons_client.theme import fonts
from dragons_client.theme.widgets.sheet import Cell, Sheet

_PADDING = 20


class FittedSheet(Sheet):
    """Each column gets what its cells need and an equal part of the rest. The last gives way first."""

    def show_rows(self, turn: int, rows: Mapping[int, Sequence[Cell]]) -> None:
        super().show_rows(turn, rows)
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        # A sheet's first column is bold, and tells Qt no width.
        bold = QFontMetrics(fonts.font(fonts.LABEL, fonts.BOLD))
        names = max((bold.horizontalAdvance(row[0].text) for row in self._rows.values()), default=0)
        cells = [names + _PADDING, *map(self.sizeHintForColumn, range(1, self.columnCount()))]
        needs = [max(need, self.header().sectionSizeHint(column)) for column, need in enumerate(cells)]
        spare = max(0, self.viewport().width() - sum(needs)) // len(needs)
        for column, need in enumerate(needs[:-1]):
            self.setColumnWidth(column, need + spare)
        self.setColumnWidth(len(needs) - 1, 0)
