"""The Area screen: the land, its city and the dragons there; for an own city, its orders."""

from typing import Any

from msgspec.structs import replace
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from dragons_client.games.talisman.area.city import CityPanel
from dragons_client.games.talisman.area.decrees import Decrees, decreed
from dragons_client.games.talisman.area.land import Land
from dragons_client.games.talisman.area.muster import Muster
from dragons_client.games.talisman.bonds import styled
from dragons_client.games.talisman.draft import DraftScreen
from dragons_client.games.talisman.scenarios.marks import titled
from dragons_client.games.talisman.vocabulary import month_name, word, year
from dragons_client.theme import palette
from dragons_client.theme.widgets import Button
from dragons_client.theme.widgets.listing import Entry, Listing
from dragons_client.theme.widgets.titled_panel import TitledPanel
from dragons_client.theme.wording import plural, set_tooltip
from shared.games.talisman.edits import with_city
from shared.games.talisman.formulas.dragons import stage
from shared.games.talisman.legality import city_fault
from shared.games.talisman.pieces import City, Dragon
from shared.games.talisman.plan import Plan
from shared.games.talisman.view import KnownDragon
from shared.grid.geometry import Area
from shared.grid.terrain import Terrain


class AreaScreen(DraftScreen):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__("area", parent)
        self._area: Area | None = None
        self._land = Land()
        self._city = CityPanel()
        self._city.name.renamed.connect(self._rename)
        self._decrees = Decrees()
        self._decrees.changed.connect(self._change)
        self._muster = Muster()
        self._muster.sent.connect(self._send)
        title = self.tr("Dragons here")
        self._dragons = Listing("area_dragons", title, self.tr("None that you know of."))
        self._dragons.chosen.connect(self.refresh)
        self._dragons.opened.connect(self._open_cave)
        self._cave = Button(self.tr("Open its cave"), name="area_cave", icon="dragon")
        set_tooltip(self._cave, self.tr("See the marked dragon, and change its orders."))
        self._cave.clicked.connect(self._open_cave)

        present = TitledPanel(title, self._dragons, self._cave)
        for panel in (self._city, present, self._decrees, self._muster):
            panel.setMaximumWidth(440)
        middle = QVBoxLayout()
        middle.setSpacing(8)
        middle.addWidget(self._city)
        middle.addWidget(present, 1)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(8)
        row.addWidget(self._land, 42)
        row.addLayout(middle, 29)
        row.addWidget(self._decrees, 29)
        row.addWidget(self._muster, 29)

    def open(self, area: Area) -> None:
        self._area, self.held = area, {}
        self._city.name.setModified(False)
        self._dragons.show_entries([])
        self._muster.dragons.show_entries([])
        self.setFocus()
        if hasattr(self, "view"):
            self.refresh()

    def refresh(self) -> None:
        view, area = self.view, self._area
        if area is None:
            return
        city, own = view.city_at(area), self._own_city()
        self._land.show_area(view, self.wizards, area)
        self._city.setVisible(city is not None)
        self._decrees.setVisible(own is not None)
        self._muster.setVisible(
            not own and bool(view.dragons) and view.chart.terrain_at(area) != Terrain.WATER
        )
        self._muster.show_dragons(view, self.plan, area)
        rename = ""
        if own:
            orders = replace(self.plan.cities[own.id], **self.held)
            self._decrees.show_orders(view, [(own, orders)])
            rename = orders.rename
        if city:
            self._city.show_city(view, self.wizards, city, rename)
        mine = [self._own_entry(dragon) for dragon in view.dragons if dragon.area == area]
        theirs = [self._rival_entry(dragon) for dragon in view.known_dragons if dragon.area == area]
        self._dragons.show_entries(mine + theirs)
        self._cave.setVisible(bool(mine))
        self._cave.setEnabled(self._dragons.currentRow() < len(mine))
        self.show_draft()

    def drafted(self, changes: dict[str, Any]) -> tuple[Plan, str | None]:
        if (city := self._own_city()) is None:
            return self.plan, None
        orders = replace(self.plan.cities[city.id], **changes)
        fault = city_fault(self.view, orders)
        return self.plan if fault else with_city(self.plan, city.id, orders), fault

    def _own_city(self) -> City | None:
        return next((city for city in self.view.cities if city.area == self._area), None)

    def _own_entry(self, dragon: Dragon) -> Entry:
        orders = self.plan.dragons[dragon.id]
        detail = (self.tr("Yours"), word(stage(self.view.rules, dragon)), word(dragon.breed))
        arms = self.wizards[dragon.seat].arms
        name = titled(self.view, dragon.id, orders.rename or dragon.name)
        return Entry(dragon.id, arms, name, " · ".join(detail), word(orders.mission))

    def _rival_entry(self, dragon: KnownDragon) -> Entry:
        wizard, name = self.wizards[dragon.seat], titled(self.view, dragon.id, dragon.name)
        detail = " · ".join(
            (
                styled(self.view, self.wizards, dragon.seat),
                word(dragon.stage),
                word(dragon.breed),
                word(dragon.size),
                plural(dragon.age, self.tr("1 month"), self.tr("{n} months")),
            )
        )
        if dragon.seen < self.view.month:
            seen = self.tr("Seen {month} {year}").format(
                month=month_name(dragon.seen, short=True), year=year(dragon.seen)
            )
            return Entry(dragon.id, wizard.arms, name, detail, seen, palette.DIM)
        carries = self.tr("Carries a part") if dragon.carrier else ""
        return Entry(dragon.id, wizard.arms, name, detail, carries, palette.TALISMAN)

    def _open_cave(self) -> None:
        if self._cave.isEnabled():
            self.commit()
            self.quest_wanted.emit([self._dragons.choice()], None)

    def _send(self, dragon: int) -> None:
        self.quest_wanted.emit([dragon], self._area)

    def _change(self, field: str, value: object) -> None:
        self.hold(**decreed(field, value))

    def _rename(self, name: str) -> None:
        self.hold(rename=name)
