"""Sky Siege's part of the side column: the minimap, what each team holds, and the scores."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QVBoxLayout

from dragons_client.games.skysiege.keys import key_name
from dragons_client.games.skysiege.panels.standing import ShortScores
from dragons_client.games.skysiege.panels.team_card import TeamCard
from dragons_client.games.skysiege.scene import Scene
from dragons_client.games.skysiege.sky.minimap import Minimap
from dragons_client.theme.widgets import Button, Panel
from dragons_client.theme.wording import set_tooltip
from shared.games.skysiege.names import TEAMS

_SMALL_MAP, _LARGE_MAP = 196, 372
_TALL_WINDOW = 960


class SidePanel(Panel):
    def __init__(self) -> None:
        super().__init__(ornate=True)
        self.setObjectName("skysiege_panel")
        self.minimap, self.scores = Minimap(), ShortScores()
        self.teams = [TeamCard(team) for team in TEAMS]
        self.breeds = Button(name="open_breeds", icon="dragon", size=14)
        self.scoreboard = Button(name="open_scores", icon="podium", size=14)
        self.help = Button(self.tr("Help"), name="open_help", icon="book", size=14)
        self.result = Button(self.tr("Result"), name="open_result", icon="crown", size=14)
        self.join = Button(self.tr("Join in"), name="join_in", icon="dragon", primary=True, size=14)
        self.result.hide()
        self.join.hide()
        self._top, self._cards, buttons = QHBoxLayout(), QVBoxLayout(), QHBoxLayout()
        for card in self.teams:
            self._cards.addWidget(card)
        self._top.addWidget(self.minimap)
        self._top.addLayout(self._cards, 1)
        for button, tip in (
            (self.breeds, self.tr("Choose your next dragon, while you fly on")),
            (self.join, self.tr("Stop watching, and fly for the team that needs a player")),
            (self.result, self.tr("Who won, and the final standings")),
            (self.scoreboard, self.tr("Everyone’s kills, deaths and score")),
            (self.help, self.tr("How to play")),
        ):
            # A click on one must not take the keys from the dragon.
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            set_tooltip(button, tip)
            buttons.addWidget(button)
        column = QVBoxLayout(self)
        column.setContentsMargins(14, 14, 14, 12)
        column.addLayout(self._top)
        column.addWidget(self.scores)
        column.addLayout(buttons)
        for layout in (column, self._top, self._cards, buttons):
            layout.setSpacing(4)
        self._fit(tall=False)

    def show_scene(self, scene: Scene) -> None:
        self._fit(tall=self.window().height() >= _TALL_WINDOW)
        self.breeds.setText(self.tr("Breeds ({key})").format(key=key_name("breeds")))
        self.scoreboard.setText(self.tr("Scores ({key})").format(key=key_name("scores")))
        self.breeds.setVisible(scene.moment.own is not None and self.result.isHidden())
        self.scores.show_scene(scene)
        for card in self.teams:
            card.show_scene(scene)

    def _fit(self, *, tall: bool) -> None:
        side, ways = _LARGE_MAP if tall else _SMALL_MAP, QBoxLayout.Direction
        if self.minimap.maximumWidth() != side:
            self.minimap.setFixedSize(side, side)
            self._top.setDirection(ways.TopToBottom if tall else ways.LeftToRight)
            self._cards.setDirection(ways.LeftToRight if tall else ways.TopToBottom)
