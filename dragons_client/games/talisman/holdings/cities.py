"""The table of the player's cities, with decrees for many at once."""

from msgspec.structs import replace
from PySide6.QtCore import QCoreApplication

from dragons_client.games.talisman.area.decrees import Decrees, decreed
from dragons_client.games.talisman.holdings.screen import HoldingsScreen
from dragons_client.games.talisman.scenarios.winter import bites
from dragons_client.theme import palette
from dragons_client.theme.widgets.sheet import Cell, Column, Sheet
from dragons_client.theme.wording import number, plural, signed
from shared.games.talisman.edits import with_city
from shared.games.talisman.forecast import tax_of, uprising_of
from shared.games.talisman.formulas.cities import income, investment
from shared.games.talisman.pieces import City


class CitiesScreen(HoldingsScreen):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("cities_screen")
        columns = (
            Column(self.tr("City"), 20),
            Column(self.tr("People"), 11, figures=True),
            Column(self.tr("Defence"), 12, figures=True),
            Column(self.tr("Tech"), 9, figures=True),
            Column(self.tr("Dragons"), 12, figures=True),
            Column(self.tr("Uprising"), 13, figures=True),
            Column(self.tr("Tax"), 16, figures=True),
            Column(self.tr("Income"), 11, figures=True),
            Column(self.tr("Invested"), 12, figures=True),
        )
        self._decrees = Decrees("cities_")
        self._decrees.changed.connect(self._decree)
        self.lay_out(Sheet("cities", self.tr("Your Cities"), columns), self._decrees)
        self.panel.add_marker(
            "restless", self.tr("Restless"), self.tr("Mark those that may rebel"), self._restless
        )
        self.sheet.opened.connect(self._open)

    def refresh(self) -> None:
        self.sheet.show_rows(self.view.month, {city.id: self._row(city) for city in self.view.cities})
        self.show_marked()

    def show_marked(self) -> None:
        cities = self._marked()
        self._decrees.setEnabled(bool(cities))
        if not cities:
            self._decrees.title.setText(self.tr("Mark a city"))
            return
        title = plural(
            len(cities),
            "{city}",
            self.tr("{city} and {more} more"),
            city=cities[0].name,
            more=len(cities) - 1,
        )
        self._decrees.title.setText(title)
        self._decrees.show_orders(self.view, [(city, self.plan.cities[city.id]) for city in cities])

    def _row(self, city: City) -> tuple[Cell, ...]:
        view, orders = self.view, self.plan.cities[city.id]
        tax, uprising = tax_of(view, city, orders), uprising_of(view, city, orders)
        dragons = sum(dragon.area == city.area for dragon in view.dragons)
        gold = income(view.rules, city, tax)
        invested = sum(investment(view.rules, city, orders.defence, orders.tech))
        percent = QCoreApplication.translate("Decrees", "{n}%")
        mood = percent.format(n=uprising)
        if uprising != city.uprising:
            mood = f"{city.uprising} → {mood}"
        return (
            Cell(
                orders.rename or city.name,
                icon="crown" if city.home else "snow" if bites(view, city.area) else "city",
            ),
            *(Cell(number(figure), figure) for figure in (city.population, city.defence, city.tech)),
            Cell(number(dragons), dragons, None if dragons else palette.DISABLED),
            Cell(mood, uprising, palette.WARNING if uprising else palette.DISABLED),
            Cell((self.tr("governor {n}%") if orders.governed else percent).format(n=tax), tax),
            Cell(signed(gold), gold, palette.GOOD),
            Cell(number(invested), invested, None if invested else palette.DISABLED),
        )

    def _marked(self) -> list[City]:
        cities = {city.id: city for city in self.view.cities}
        return [cities[key] for key in self.sheet.marks()]

    def _restless(self) -> list[int]:
        return [
            city.id for city in self.view.cities if uprising_of(self.view, city, self.plan.cities[city.id])
        ]

    def _decree(self, field: str, value: object) -> None:
        plan = self.plan
        for city in self._marked():
            plan = with_city(plan, city.id, replace(plan.cities[city.id], **decreed(field, value)))
        self.plan_edited.emit(plan)

    def _open(self) -> None:
        if cities := self._marked():
            self.area_wanted.emit(cities[0].area)
