"""A past turn's map to look at, with its minimap, the scenarios' buttons and the card of a battle."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout

from dragons_client.games.interface import LogLine, ReplayStage
from dragons_client.games.turns.entry import Entry
from dragons_client.games.turns.filing import Filing, Follow
from dragons_client.games.turns.overview import Overview
from dragons_client.mapview.minimap import Minimap
from dragons_client.mapview.view import MapView
from dragons_client.scenarios.flagship.herald import FlagshipHerald
from dragons_client.theme.widgets import PictureBorder
from dragons_client.theme.widgets.overlay import Overlay
from shared.grid.geometry import Area

OPENING_ZOOM = 34


class PastLand(ReplayStage):
    """A game sets ``herald``, and calls ``_arrange``."""

    herald: FlagshipHerald[Any]

    def __init__(self, land: MapView, filing: Filing) -> None:
        super().__init__()
        self.land, self._filing = land, filing
        land.setObjectName("replay_map")
        land.setAccessibleName(self.tr("The map as it was"))

    def _arrange(self, minimap: Minimap, battle: Overlay) -> None:
        overview = Overview(self.land, minimap, prefix="replay_")
        overview.setFixedSize(210, 130)
        corners = QVBoxLayout(self.land)
        corners.addWidget(self.herald.plaque, 0, Qt.AlignmentFlag.AlignHCenter)
        corners.addStretch()
        corners.addWidget(overview, 0, Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignBottom)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(PictureBorder(self.land))
        self._cards = (battle, *self.herald.cards)
        for card in self._cards:
            card.closed.connect(self.land.setFocus)
        self.herald.card_wanted.connect(lambda card: card.open())
        self.herald.map_wanted.connect(self._show_area)
        self.herald.piece_wanted.connect(lambda piece: self._show_area(self.herald.place(piece)))

    def _lines(self, news: Iterable[Entry], turn: int, follow: Follow) -> list[LogLine]:
        """The tabs show the end of the game, so no line of the past leads to them."""
        unlinked = (replace(told, link=None) if self._is_tab(told.link) else told for told in news)
        return [self._filing.news(told, turn, partial(self._follow, follow)) for told in unlinked]

    def _is_tab(self, link: object) -> bool:
        return isinstance(link, str) and link not in self.herald.links

    def _follow(self, follow: Follow, link: object) -> None:
        if isinstance(link, str):
            self.herald.links[link]()
        else:
            follow(link)

    def _show_area(self, area: Area | None) -> None:
        for card in self._cards:
            card.dismiss()
        if area is not None:
            self.land.centre_on(area)
