"""Where things stand round the map: the directory on its left, the minimap and the cards on its right."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QSize, Qt
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout

from dragons_client.games.newworld.map.board import Board
from dragons_client.games.newworld.map.help_card import HelpCard
from dragons_client.games.newworld.map.square_card import SquareCard
from dragons_client.games.newworld.units.commanding import CommandingScreen
from dragons_client.games.newworld.units.roster import Roster
from dragons_client.games.turns.blank_map import BlankMapNote
from dragons_client.games.turns.overview import Overview
from dragons_client.games.turns.side_column import TALL, SideColumn
from dragons_client.theme import fonts, palette
from dragons_client.theme.widgets import Button, IconButton, Label, Panel, Parchment, PictureBorder, Role
from shared.grid.geometry import Area

_BANNER_CLEARS = 100
"""Nearer the top than this, the cursor's own label needs the room."""
_CORNER = QSize(300, 240)


class Surround(QObject):
    def __init__(self, screen: CommandingScreen, land: Board, go_home: Callable[[], None]) -> None:
        super().__init__(screen)
        self._screen, self._land = screen, land
        self.minimap = land.minimap()
        self.help = HelpCard()
        self.square, self._blank_note = SquareCard(land), BlankMapNote()
        self.prompt = Label(role=Role.STRONG, colour=palette.INK)
        self.naming = Button(name="name_landmark", icon="peak", size=fonts.LABEL, primary=True)
        self._unfold = IconButton("people", self.tr("Show who holds whom"), name="show_directory")
        self._banner, self._directory = Parchment(), Panel(ornate=True)
        self._side = SideColumn(Overview(land, self.minimap, go_home), self.help, screen.card)
        self.over_land = QVBoxLayout(land)
        self._lay_over_land()
        self._lay_out_directory()
        row = QHBoxLayout(screen)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(6)
        row.addWidget(self._directory)
        row.addWidget(PictureBorder(land), 1)
        row.addWidget(self._side)

    def _lay_over_land(self) -> None:
        self.prompt.setObjectName("map_prompt")
        self._banner.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        words = QHBoxLayout(self._banner)
        words.setContentsMargins(12, 4, 12, 4)
        words.addWidget(self.prompt)
        top = QHBoxLayout()
        top.addWidget(self._unfold)
        top.addStretch()
        top.addWidget(self._banner)
        top.addStretch()
        top.addWidget(self.naming)
        self.over_land.setContentsMargins(18, 16, 18, 16)
        self.over_land.addLayout(top)
        self.over_land.addStretch()
        self._blank_note.lie_on(self.over_land)
        self._unfold.hide()
        self._unfold.clicked.connect(lambda: self._fold(False))

    def _lay_out_directory(self) -> None:
        fold = IconButton("back", self.tr("Hide the directory"), name="hide_directory", side=24)
        fold.clicked.connect(lambda: self._fold(True))
        heading = QHBoxLayout()
        heading.setContentsMargins(8, 0, 4, 0)
        heading.addWidget(Label(self.tr("Units"), Role.SUBHEADING), 1)
        heading.addWidget(fold)
        column = QVBoxLayout(self._directory)
        column.setContentsMargins(8, 10, 8, 12)
        column.setSpacing(4)
        column.addLayout(heading)
        column.addWidget(self._screen.tree, 1)
        column.addWidget(self._screen.halt)
        column.addWidget(self._screen.by_hand)

    def _fold(self, folded: bool) -> None:
        self._land.setFocus()
        self._directory.setHidden(folded)
        self._unfold.setVisible(folded)

    def fit(self, size: QSize) -> None:
        self._side.fit(size.height())
        self._directory.setFixedWidth(236 if size.height() >= TALL else 196)

    def show_roster(self, roster: Roster, prompt: str, unnamed: int) -> None:
        if roster.view.seat is None:
            self._directory.hide()
        self._blank_note.setVisible(roster.view.seat is None and not any(roster.view.chart.terrain))
        self.help.setHidden(bool(self._screen.chosen))
        if not self._screen.chosen:
            self.help.show_roster(roster)
        self.naming.setText(self.tr("Name a landmark ({n})").format(n=unnamed))
        stopped = self.tr("All missions are stopped. H starts them again.") if roster.plan.halted else ""
        self.prompt.setText(prompt or stopped)
        self._banner.setVisible(bool(prompt or stopped))
        self.naming.setVisible(unnamed > 0 and not (prompt or stopped) and roster.may_command)

    def show_square(self, roster: Roster, area: Area | None, *, as_site: bool) -> None:
        under_banner = area is not None and self._land.camera.middle(area).y() < _BANNER_CLEARS
        self._banner.setVisible(bool(self.prompt.text()) and not under_banner)
        if area is None:
            self.square.hide()
            return
        at = self._land.camera.middle(area)
        in_the_way = at.x() < _CORNER.width() and at.y() > self._land.height() - _CORNER.height()
        self.square.show_square(roster, area, as_site=as_site, shun_left=in_the_way)
