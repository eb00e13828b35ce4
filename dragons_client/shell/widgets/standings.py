"""Who leads the evening, over all of its finished games."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QVBoxLayout, QWidget

from dragons_client.shell.widgets.hall_page import scrolling
from dragons_client.theme import fonts, palette
from dragons_client.theme.widgets import ElidingLabel, Icon, Label, Parchment, Role
from dragons_client.theme.wording import number, set_tooltip
from shared.protocol.messages import Standing

_FRAME_HEIGHT = 48


class Standings(Parchment):
    """Hidden until a game has ended."""

    def __init__(self, tallest: int) -> None:
        super().__init__()
        self.setObjectName("standings")
        self.setAccessibleName(self.tr("The evening's standings"))
        tip = self.tr("Each game gives a point for taking part, and one for every seat that ranked lower.")
        set_tooltip(self, tip)
        self._tallest = tallest
        self._shown: Sequence[Standing] = []
        self._area = scrolling(QWidget())
        self._area.verticalScrollBar().setStyleSheet("QScrollBar { background: transparent; }")
        column = QVBoxLayout(self)
        column.setContentsMargins(10, 6, 8, 6)
        column.setSpacing(0)
        column.addWidget(Label(self.tr("This evening"), Role.SUBHEADING, colour=palette.INK, centred=True))
        column.addWidget(self._area)
        self.hide()

    def show_standings(self, standings: Sequence[Standing]) -> None:
        self.setVisible(bool(standings))
        if standings == self._shown:
            return
        self._shown = standings
        sheet = QWidget()
        grid = QGridLayout(sheet)
        grid.setContentsMargins(0, 0, 2, 0)
        grid.setVerticalSpacing(0)
        grid.setHorizontalSpacing(12)
        grid.setColumnStretch(1, 1)
        grid.setRowStretch(len(standings) + 1, 1)
        right = Qt.AlignmentFlag.AlignRight
        for column, title in enumerate((self.tr("Won"), self.tr("Points")), 2):
            heading = Label(title, Role.SMALL_CAPS, colour=palette.INK_DIM, size=fonts.SMALL)
            grid.addWidget(heading, 0, column, right)
        for row, standing in enumerate(standings, 1):
            rank = 1 + sum(other.points > standing.points for other in standings)
            crown = Icon("crown", 18, tint=palette.GOLD_DARK) if rank == 1 else None
            won = self.tr("{wins} of {games}").format(wins=standing.wins, games=standing.games)
            place = crown or Label(number(rank), Role.DIM, colour=palette.INK_DIM)
            grid.addWidget(place, row, 0, Qt.AlignmentFlag.AlignCenter)
            grid.addWidget(ElidingLabel(standing.name, Role.STRONG, colour=palette.INK), row, 1)
            grid.addWidget(Label(won, Role.DIM, colour=palette.INK_DIM), row, 2, right)
            grid.addWidget(Label(number(standing.points), Role.STRONG, colour=palette.INK), row, 3, right)
        self._area.setWidget(sheet)
        self.setFixedHeight(min(self._tallest, sheet.sizeHint().height() + _FRAME_HEIGHT))
