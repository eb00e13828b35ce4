"""A chart for each of a game's measures, beside every seat's figures at the time on show."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import (
    QGridLayout,
    QHBoxLayout,
    QHeaderView,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from dragons_client.games.interface import Measure, Seat
from dragons_client.shell.afterwards.calendar import Calendar
from dragons_client.shell.afterwards.chart import Chart
from dragons_client.shell.afterwards.shields import shield_icon
from dragons_client.theme import art, fonts, palette
from dragons_client.theme.widgets import Label, Panel, Role
from dragons_client.theme.wording import number, tooltip_text
from shared.protocol.messages import Figures

_NAMES_WIDTH, _FIGURE_WIDTH = 160, 60
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_LOOK = f"""
QTreeWidget, QHeaderView, QHeaderView::section {{ background: transparent; border: none; }}
QHeaderView::section {{ padding: 2px 0 2px 26px; }}
QTreeWidget::item {{ height: 30px; padding: 0 2px; }}
QTreeWidget::item:selected {{ background: {palette.BANNER.name()}; color: {palette.IVORY.name()}; }}
"""


class Charts(QWidget):
    """``ranked`` lists the seats, best first."""

    def __init__(
        self,
        measures: Sequence[Measure],
        seats: Sequence[Seat],
        ranked: Sequence[int],
        turns: int,
        own: int,
        calendar: Calendar,
    ) -> None:
        super().__init__()
        self.setObjectName("charts")
        self._measures, self._ranked = measures, ranked
        self._figures: Sequence[Sequence[Figures]] = ()
        self._turn = turns
        self.charts = [Chart(measure, seats, turns, calendar) for measure in measures]
        self.legend = self._new_legend(seats)
        self.legend.setCurrentIndex(self.legend.model().index(ranked.index(own), 0))
        self.legend.currentItemChanged.connect(self._draw)
        grid = QGridLayout()
        for place, chart in enumerate(self.charts):
            grid.addWidget(chart, *divmod(place, 2))
            grid.setColumnStretch(place % 2, 1)
        side = Panel(ornate=True)
        side.setFixedWidth(_NAMES_WIDTH + _FIGURE_WIDTH * len(measures))
        column = QVBoxLayout(side)
        column.setContentsMargins(14, 14, 14, 16)
        column.addWidget(self.legend, 1)
        column.addWidget(
            Label(
                self.tr("Choose a player to bring their lines forward."), Role.NOTE, wrap=True, centred=True
            )
        )
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addLayout(grid, 1)
        row.addWidget(side)

    def show_figures(self, figures: Sequence[Sequence[Figures]]) -> None:
        """By turn from the first, as far as they have come, and then by seat."""
        self._figures = figures
        self._draw()
        self.show_turn(self._turn)

    def show_turn(self, turn: int) -> None:
        self._turn = turn
        for chart in self.charts:
            chart.show_turn(turn)
        known = self._figures[turn - 1] if turn <= len(self._figures) else None
        for row, seat in zip(self._rows, self._ranked, strict=True):
            for column, measure in enumerate(self._measures, 1):
                row.setText(column, number(_figure(known, seat, measure)) if known else "…")

    def _new_legend(self, seats: Sequence[Seat]) -> QTreeWidget:
        legend = QTreeWidget(columnCount=1 + len(self._measures))
        legend.setRootIsDecorated(False)
        legend.setObjectName("chart_legend")
        legend.setAccessibleName(self.tr("Every player's figures in the turn on show"))
        legend.setStyleSheet(_LOOK)
        legend.setFont(fonts.font(fonts.LABEL))
        legend.setIconSize(QSize(24, 24))
        self._rows = [QTreeWidgetItem(legend, [seats[seat].name]) for seat in self._ranked]
        for row, seat in zip(self._rows, self._ranked, strict=True):
            row.setIcon(0, shield_icon(seats[seat].arms))
            row.setToolTip(0, tooltip_text(seats[seat].name))
        head, header = legend.headerItem(), legend.header()
        head.setText(0, "")
        header.setStretchLastSection(False)
        header.setIconSize(QSize(22, 22))
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        for column, measure in enumerate(self._measures, 1):
            head.setText(column, "")
            head.setIcon(column, art.icon(measure.icon))
            head.setToolTip(column, tooltip_text(measure.title))
            head.setData(column, Qt.ItemDataRole.AccessibleTextRole, measure.title)
            for row in self._rows:
                row.setTextAlignment(column, _RIGHT)
        return legend

    def _draw(self) -> None:
        if self._figures:
            chosen, seats = self._ranked[self.legend.currentIndex().row()], range(len(self._ranked))
            starts = [sum(seat >= len(turn) for turn in self._figures) for seat in seats]
            for chart, measure in zip(self.charts, self._measures, strict=True):
                lines = [[_figure(turn, seat, measure) for turn in self._figures] for seat in seats]
                chart.show_lines(lines, chosen, starts)


def _figure(turn: Sequence[Figures], seat: int, measure: Measure) -> int:
    """A latecomer has none before they join."""
    return turn[seat].get(measure.key, 0) if seat < len(turn) else 0
