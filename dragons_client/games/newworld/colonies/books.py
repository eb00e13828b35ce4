"""All that the screens work out about one colony under one plan, each thing once."""

from functools import cached_property
from typing import Literal

from PySide6.QtCore import QCoreApplication

from dragons_client.games.newworld.vocabulary import refusal
from shared.games.newworld.colonies import choices, jobs
from shared.games.newworld.colonies.colony import (
    MOST_JOBS,
    Build,
    BuildingKind,
    Colony,
    ColonyOrders,
    Job,
    Prospect,
)
from shared.games.newworld.colonies.forecast import Forecast
from shared.games.newworld.colonies.outlook import known_country, next_turn
from shared.games.newworld.colonies.schedule import Slot, place_for, schedule
from shared.games.newworld.colonies.stores import Stores
from shared.games.newworld.colonies.yields import sites_for
from shared.games.newworld.plan import Plan
from shared.games.newworld.trade.forecast import TradeForecast
from shared.games.newworld.view import View
from shared.grid.geometry import Area

Tool = BuildingKind | Literal["prospect"]
"""What can be placed on the land."""


def job_with(tool: Tool, area: Area) -> Job:
    return Prospect(area) if tool == "prospect" else Build(area, tool)


class ColonyBooks:
    def __init__(self, view: View, colony: Colony, orders: ColonyOrders, plan: Plan | None = None) -> None:
        """``plan`` gives the trades."""
        self.view, self.colony, self.orders, self.plan = view, colony, orders, plan
        self.country, self.rules = known_country(view), view.rules.colonies
        self.name = orders.rename or colony.name
        self._sites: dict[Tool, dict[Area, int]] = {}

    @cached_property
    def planned(self) -> Colony:
        """With the buildings that the whole queue leaves."""
        return jobs.as_planned(self.country, self.colony, self.orders.queue)

    @cached_property
    def ahead(self) -> Forecast:
        return next_turn(self.view, self.colony, self.orders, self.plan)

    @cached_property
    def slots(self) -> list[Slot]:
        return schedule(self.view, self.colony, self.orders.queue, self.plan)

    @cached_property
    def spare(self) -> Stores:
        """What neither trade nor the queue has spoken for."""
        left = TradeForecast(self.view, self.colony.id, self.plan).opened(self.colony, self.view.turn).stores
        return sum((slot.price for slot in self.slots), Stores()).lacking(left)

    @property
    def income(self) -> Stores:
        """Next turn's change, apart from what the queue spends."""
        return self.ahead.colony.stores - self.colony.stores + self.ahead.spent

    def sites(self, tool: Tool) -> dict[Area, int]:
        """Each legal square, with the yield there, or the percent chance of gold."""
        if tool not in self._sites:
            if tool == "prospect":
                self._sites[tool] = choices.prospects_of(self.country, self.planned)
            else:
                found = sites_for(self.country, self.planned, tool)
                self._sites[tool] = {area: made.total for area, made in found.items()}
        return self._sites[tool]

    def best_site(self, tool: Tool) -> Area | None:
        if tool == "prospect":
            return max(self.sites(tool), key=self.sites(tool).__getitem__, default=None)
        return choices.best_site(self.country, self.planned, tool)

    def price(self, tool: Tool) -> Stores:
        return self.rules.prospecting if tool == "prospect" else jobs.building_price(self.rules, tool, 1)

    def fault(self, job: Job) -> str:
        """Why it cannot join the queue, translated; empty if it can."""
        if len(self.orders.queue) >= MOST_JOBS:
            return QCoreApplication.translate("Colony", "A queue holds at most {n} jobs.").format(n=MOST_JOBS)
        fault = jobs.job_fault(self.country, self.planned, job)
        return refusal(fault) if fault else ""

    def place_for(self, job: Job) -> tuple[int, Slot]:
        """The row at which it would join the queue, and how it would fare there."""
        return place_for(self.view, self.colony, self.slots, job, self.plan)
