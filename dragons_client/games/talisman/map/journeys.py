"""Each own dragon's way to its goal, worked out once a month, and its orders in a few words."""

from dataclasses import dataclass

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QColor

from dragons_client.games.talisman.vocabulary import month_name, terrain_name, word, year
from dragons_client.theme import palette
from shared.games.talisman.flight import Leg, flight_path, itinerary, stops
from shared.games.talisman.pieces import Dragon
from shared.games.talisman.plan import DragonOrders
from shared.games.talisman.scenarios.flagship import breaks_leash
from shared.games.talisman.view import View
from shared.grid.geometry import Area

_ICONS = {
    "conquer": "sword",
    "search": "star",
    "guard": "shield",
    "explore": "compass",
    "hunt": "eye",
    "patrol": "wing",
    "rest": "moon",
}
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
        self._legs: dict[tuple[int, tuple[Area, ...], int], list[Leg]] = {}

    def legs(self, dragon: Dragon, orders: DragonOrders) -> list[Leg]:
        way = stops(orders, self._view.home)
        key = dragon.id, way, orders.stealth
        if key not in self._legs:
            if len(self._legs) >= _MOST_KEPT:
                self._legs.clear()
            self._legs[key] = itinerary(self._view, dragon, way[-1], orders.stealth, way[:-1])
        return self._legs[key]

    def way(self, dragon: Dragon, orders: DragonOrders) -> list[Area]:
        """The areas to draw a trail through. A patrol's goes on to close its loop."""
        areas = [leg.area for leg in self.legs(dragon, orders)]
        if orders.mission == "patrol" and orders.waypoints:
            areas += flight_path(self._view.rules, self._view.chart, orders.goal, orders.waypoints[0])
        return areas

    def bound_for(self, orders: DragonOrders) -> Area:
        return stops(orders, self._view.home)[-1]

    def place(self, area: Area) -> str:
        city = self._view.city_at(area)
        return city.name if city else terrain_name(self._view.chart.terrain_at(area))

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
        if orders.mission == "rest":
            return QCoreApplication.translate("Map", "Rest, then {mission}").format(
                mission=word(orders.resume)
            )
        if orders.mission == "explore":
            return word(orders.mission)
        if orders.mission == "patrol":
            return QCoreApplication.translate("Map", "Patrol {n} places").format(
                n=len({*orders.waypoints, orders.goal})
            )
        if orders.mission == "hunt" and (quarry := self._view.known_dragon(orders.quarry)):
            return QCoreApplication.translate("Map", "Hunt {dragon}").format(dragon=quarry.name)
        city = self._view.city_at(orders.goal)
        if city:
            pattern = QCoreApplication.translate("Map", "{mission} {city}")
            return pattern.format(mission=word(orders.mission), city=city.name)
        terrain = terrain_name(self._view.chart.terrain_at(orders.goal))
        pattern = QCoreApplication.translate("Map", "{mission}: {terrain}")
        return pattern.format(mission=word(orders.mission), terrain=terrain)

    def summary(self, dragon: Dragon, orders: DragonOrders) -> Summary:
        if breaks_leash(self._view, dragon.id, orders):
            progress = QCoreApplication.translate("Map", "Past its leash!")
        elif orders.mission == "explore" and not orders.waypoints:
            progress = QCoreApplication.translate("Map", "Finds its own way")
        elif orders.mission == "patrol":
            progress = QCoreApplication.translate("Map", "On its round")
        elif legs := self.legs(dragon, orders):
            progress = self.arrival(legs)
        elif orders.mission == "hunt":
            progress = QCoreApplication.translate("Map", "On the scent")
        elif orders.mission == "search":
            progress = QCoreApplication.translate("Map", "Searching")
        elif orders.mission == "conquer":
            progress = QCoreApplication.translate("Map", "At the walls")
        elif dragon.area == self._view.home:
            progress = QCoreApplication.translate("Map", "At home")
        else:
            progress = QCoreApplication.translate("Map", "On station")
        return Summary(*mission_icon(orders), self.task(orders), progress)


def mission_icon(orders: DragonOrders) -> tuple[str, QColor | None]:
    """Its name and its tint."""
    return _ICONS[orders.mission], palette.TALISMAN if orders.mission == "search" else None
