"""Each own dragon's way to its goal, worked out once a month, and its orders in a few words."""

from dataclasses import dataclass

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QColor

from dragons_client.games.talisman.vocabulary import month_name, terrain_name, word, year
from dragons_client.theme import palette
from shared.games.talisman.flight import Leg, itinerary
from shared.games.talisman.pieces import Dragon
from shared.games.talisman.plan import DragonOrders
from shared.games.talisman.view import View
from shared.grid.geometry import Area

_ICONS = {"conquer": "sword", "search": "star", "guard": "shield"}
_MOST_KEPT = 500


@dataclass(frozen=True)
class Summary:
    icon: str
    tint: QColor | None
    task: str
    progress: str


class Journeys:
    def __init__(self, view: View) -> None:
        self._view = view
        self._legs: dict[tuple[int, Area, int], list[Leg]] = {}

    def legs(self, dragon: Dragon, orders: DragonOrders) -> list[Leg]:
        key = dragon.id, orders.goal, orders.stealth
        if key not in self._legs:
            if len(self._legs) >= _MOST_KEPT:
                self._legs.clear()
            self._legs[key] = itinerary(self._view, dragon, orders.goal, orders.stealth)
        return self._legs[key]

    def arrival(self, legs: list[Leg]) -> str:
        month = legs[-1].month
        if month == self._view.month:
            return QCoreApplication.translate("Map", "Arrives this month")
        if month - self._view.month < 12:
            return QCoreApplication.translate("Map", "Arrives in {month}").format(month=month_name(month))
        sentence = QCoreApplication.translate("Map", "Arrives in {month} {year}")
        return sentence.format(month=month_name(month), year=year(month))

    def task(self, orders: DragonOrders) -> str:
        """As in "Guard Fenwick" or "Search: Forest"."""
        city = self._view.city_at(orders.goal)
        if city:
            pattern = QCoreApplication.translate("Map", "{mission} {city}")
            return pattern.format(mission=word(orders.mission), city=city.name)
        terrain = terrain_name(self._view.chart.terrain_at(orders.goal))
        pattern = QCoreApplication.translate("Map", "{mission}: {terrain}")
        return pattern.format(mission=word(orders.mission), terrain=terrain)

    def summary(self, dragon: Dragon, orders: DragonOrders) -> Summary:
        if legs := self.legs(dragon, orders):
            progress = self.arrival(legs)
        elif orders.mission == "search":
            progress = QCoreApplication.translate("Map", "Searching")
        elif orders.mission == "conquer":
            progress = QCoreApplication.translate("Map", "At the walls")
        elif dragon.area == self._view.home:
            progress = QCoreApplication.translate("Map", "At home")
        else:
            progress = QCoreApplication.translate("Map", "On station")
        tint = palette.TALISMAN if orders.mission == "search" else None
        return Summary(_ICONS[orders.mission], tint, self.task(orders), progress)
