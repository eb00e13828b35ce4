"""The words for jobs, and for what they wait for."""

from PySide6.QtCore import QCoreApplication

from dragons_client.games.newworld.colonies.books import ColonyBooks, Tool
from dragons_client.games.newworld.vocabulary import (
    building_name,
    due,
    levelled,
    refusal,
    stores_text,
    unit_name,
)
from dragons_client.theme.wording import number
from shared.games.newworld.colonies.colony import Build, Prospect, Recruit, Upgrade
from shared.games.newworld.colonies.schedule import HORIZON, Slot
from shared.games.newworld.colonies.sites import building_at
from shared.games.newworld.colonies.stores import Stores


def tool_name(tool: Tool) -> str:
    return QCoreApplication.translate("Colony", "Prospect") if tool == "prospect" else building_name(tool)


def cost(price: Stores) -> str:
    if price.total < 0:
        return QCoreApplication.translate("Colony", "Gives back {stores}").format(
            stores=stores_text(price * -1)
        )
    return stores_text(price)


def no_site(books: ColonyBooks, tool: Tool) -> str:
    """Why it can go nowhere; empty if it can."""
    if books.sites(tool):
        return ""
    if tool == "prospect":
        return QCoreApplication.translate("Colony", "All the land in reach is prospected.")
    if tool == "gold_mine":
        return QCoreApplication.translate("Colony", "No free square has known gold. Prospect first.")
    if tool == "dock":
        return QCoreApplication.translate("Colony", "No free, sheltered shore is in reach.")
    if books.rules.buildings[tool].size > 1:
        return QCoreApplication.translate("Colony", "It needs four free, flat squares together.")
    return QCoreApplication.translate("Colony", "No free, flat land is in reach.")


def job_title(books: ColonyBooks, slot: Slot) -> str:
    job = slot.job
    if isinstance(job, Build):
        return building_name(job.building)
    if isinstance(job, Prospect):
        return tool_name("prospect")
    building = building_at(books.rules, slot.before, job.area)
    if isinstance(job, Recruit):
        return levelled(unit_name(job.unit), building.level if building else 1)
    if building is None:
        return QCoreApplication.translate("Colony", "A lost building")
    if isinstance(job, Upgrade):
        return levelled(building_name(building.kind), building.level + 1)
    return QCoreApplication.translate("Colony", "Demolish: {building}").format(
        building=building_name(building.kind)
    )


def when(books: ColonyBooks, slot: Slot) -> str:
    if slot.turn is None:
        return QCoreApplication.translate("Colony", "not soon")
    return due(slot.turn - books.view.turn + 1)


def hindrance(books: ColonyBooks, slot: Slot) -> str:
    """What it waits for; empty if nothing holds it up."""
    if slot.fault:
        return refusal(slot.fault)
    if slot.wait is None:
        late = slot.turn != books.view.turn
        return QCoreApplication.translate("Colony", "Waits for the jobs ahead") if late else ""
    if slot.wait.want == "stores":
        return QCoreApplication.translate("Colony", "Waits for {stores}").format(
            stores=stores_text(slot.wait.lacking)
        )
    if slot.wait.want == "people":
        if isinstance(slot.job, Recruit):
            people = books.rules.recruits[slot.job.unit].people + books.rules.least_people
        else:
            people = books.rules.at_level(slot.before.level + 1).people
        return QCoreApplication.translate("Colony", "Waits until there are {n} people").format(
            n=number(people)
        )
    return {
        "time": QCoreApplication.translate("Colony", "Waits for the builders"),
        "berths": QCoreApplication.translate("Colony", "Waits for a free berth"),
        "units": QCoreApplication.translate("Colony", "Your nation has all the units it may"),
    }[slot.wait.want]


def promise(books: ColonyBooks, slot: Slot) -> str:
    """When a job would be ready, and why not sooner."""
    if slot.turn is None:
        told = QCoreApplication.translate("Colony", "Not ready within {n} turns. {reason}.")
        return told.format(n=HORIZON, reason=hindrance(books, slot))
    if reason := hindrance(books, slot):
        return QCoreApplication.translate("Colony", "Ready {when}. {reason}.").format(
            when=when(books, slot), reason=reason
        )
    return QCoreApplication.translate("Colony", "Ready next turn.")
