"""The column at the right of a map: its overview, above the card of what is chosen or pointed at."""

from PySide6.QtWidgets import QVBoxLayout, QWidget

from dragons_client.games.turns.overview import Overview
from dragons_client.theme.widgets import Panel

TALL = 720
"""From this height of a map's screen, what stands round the map is given more room."""


class SideColumn(QWidget):
    """The two cards share a panel. The one of the chosen pieces is hidden at first."""

    def __init__(self, overview: Overview, usual: QWidget, chosen: QWidget) -> None:
        super().__init__()
        self._overview, panel = overview, Panel(ornate=True)
        cards = QVBoxLayout(panel)
        cards.setContentsMargins(12, 12, 12, 10)
        cards.addWidget(usual)
        cards.addWidget(chosen)
        chosen.hide()
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(6)
        column.addWidget(overview)
        column.addWidget(panel, 1)

    def fit(self, height: int) -> None:
        self.setFixedWidth(340 if height >= TALL else 296)
        self._overview.setFixedHeight(min(240, max(132, round(height * 0.26))))
