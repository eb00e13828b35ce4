"""An area on a small map, and a parchment on its terrain and when it was last seen."""

from collections.abc import Sequence

from PySide6.QtWidgets import QGridLayout, QVBoxLayout, QWidget

from dragons_client.games.talisman.map.vignette import Vignette
from dragons_client.games.talisman.scenarios.winter import fact_at
from dragons_client.games.talisman.screen import Wizard
from dragons_client.games.talisman.vocabulary import last_seen, terrain_name
from dragons_client.theme import fonts, palette
from dragons_client.theme.widgets import Label, Parchment, PictureBorder, Role
from dragons_client.theme.widgets.book import BLUE_INK
from shared.games.talisman.view import View
from shared.grid.geometry import Area
from shared.grid.terrain import Terrain


class Land(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._map = Vignette()
        self._terrain = Label("", Role.HEADING, colour=palette.INK)
        self._sighting = Label("", Role.STRONG, colour=palette.BANNER)
        self._nature = Label("", colour=palette.INK, size=fonts.LABEL, wrap=True)
        self._part = Label("", Role.STRONG, colour=palette.TALISMAN.darker(220))
        self._frost = Label("", Role.STRONG, colour=BLUE_INK)
        self._frost.setObjectName("area_frost")
        self._terrain.setObjectName("area_terrain")
        self._sighting.setObjectName("area_sighting")
        card = Parchment()
        grid = QGridLayout(card)
        grid.setContentsMargins(16, 6, 16, 10)
        grid.setVerticalSpacing(0)
        grid.setColumnStretch(0, 1)
        grid.addWidget(self._terrain, 0, 0)
        grid.addWidget(self._sighting, 0, 1)
        grid.addWidget(self._nature, 1, 0, 1, 2)
        grid.addWidget(self._part, 2, 0, 1, 2)
        grid.addWidget(self._frost, 3, 0, 1, 2)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(8)
        column.addWidget(PictureBorder(self._map), 1)
        column.addWidget(card)

    def show_area(self, view: View, wizards: Sequence[Wizard], area: Area) -> None:
        terrain, seen = view.chart.terrain_at(area), view.chart.seen_at(area)
        self._map.show_area(view, wizards, area)
        self._terrain.setText(terrain_name(terrain))
        self._sighting.setText(last_seen(seen, view.month) if seen else self.tr("Never seen"))
        self._nature.setText(self._nature_of(view, terrain))
        self._frost.setText(fact_at(view, area))
        self._frost.setVisible(bool(self._frost.text()))
        self._part.setText(self.tr("A part of the Talisman lies here."))
        self._part.setVisible(any(part.area == area for part in view.parts))

    def _nature_of(self, view: View, terrain: Terrain) -> str:
        if terrain == Terrain.UNKNOWN:
            return self.tr("Send a dragon to see what is there.")
        if terrain == Terrain.WATER:
            return self.tr("Dragons fly over water, but none can rest on it. No part is hidden in it.")
        ground = view.rules.terrain.of(terrain)
        if ground.cover:
            cover = self.tr("Its cover takes {n}% off the chance of being spotted.").format(n=ground.cover)
        else:
            cover = self.tr("It gives no cover.")
        text = self.tr(
            "Flying in costs {flight} speed. {cover} "
            "A search finds a part that lies here about {search}% of the time."
        )
        return text.format(flight=ground.flight, cover=cover, search=ground.search)
