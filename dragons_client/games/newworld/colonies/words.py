"""The words for jobs, for what they wait for, and for what buildings do."""

from PySide6.QtCore import QCoreApplication

from dragons_client.games.newworld.colonies.books import Books, Tool
from dragons_client.games.newworld.vocabulary import building_name, commodity_name, refusal, unit_name
from dragons_client.theme.wording import number, signed
from shared.games.newworld.colonies.choices import amount
from shared.games.newworld.colonies.colony import Build, Building, Prospect, Recruit, Upgrade
from shared.games.newworld.colonies.schedule import HORIZON, Slot
from shared.games.newworld.colonies.sites import building_at
from shared.games.newworld.colonies.stores import COMMODITIES, Stores
from shared.games.newworld.colonies.yields import yield_of
from shared.translatable import QT_TRANSLATE_NOOP

_PURPOSES: dict[Tool, str] = {
    "centre": QT_TRANSLATE_NOOP("Colony", "Scores each turn, and caps all other levels."),
    "farm": QT_TRANSLATE_NOOP("Colony", "Feeds the people. Best on grass beside a river."),
    "metal_mine": QT_TRANSLATE_NOOP("Colony", "Digs metals. Best at the foot of mountains."),
    "gold_mine": QT_TRANSLATE_NOOP("Colony", "Digs gold where prospectors have found it."),
    "mill": QT_TRANSLATE_NOOP("Colony", "Saws wood. Best deep in forest or jungle, beside a river."),
    "commerce": QT_TRANSLATE_NOOP("Colony", "Makes goods, which high levels and artillery need."),
    "fort": QT_TRANSLATE_NOOP("Colony", "Shelters the defenders, and trains soldiers of its own level."),
    "housing": QT_TRANSLATE_NOOP("Colony", "Lets the colony grow, and recruits settlers."),
    "tavern": QT_TRANSLATE_NOOP("Colony", "Cheers the people, and recruits explorers."),
    "church": QT_TRANSLATE_NOOP("Colony", "Draws immigrants, and may convert tribes nearby."),
    "dock": QT_TRANSLATE_NOOP("Colony", "Builds ships. It stands on the ocean, beside flat land."),
    "prospect": QT_TRANSLATE_NOOP(
        "Colony", "Searches a square and those round it. Gold is likeliest beside mountains and rivers."
    ),
}


def purpose(tool: Tool) -> str:
    return QCoreApplication.translate("Colony", _PURPOSES[tool])


def tool_name(tool: Tool) -> str:
    return QCoreApplication.translate("Colony", "Prospect") if tool == "prospect" else building_name(tool)


def levelled(name: str, level: int) -> str:
    return QCoreApplication.translate("Colony", "{name}, level {level}").format(name=name, level=level)


def stores_text(stores: Stores) -> str:
    """``15 gold, 20 wood``"""
    some = QCoreApplication.translate("Colony", "{n} {commodity}")
    single = {
        "metals": QCoreApplication.translate("Colony", "1 metal"),
        "crops": QCoreApplication.translate("Colony", "1 crop"),
        "goods": QCoreApplication.translate("Colony", "1 good"),
    }
    return ", ".join(
        single[each]
        if stores[each] == 1 and each in single
        else some.format(n=number(stores[each]), commodity=commodity_name(each).lower())
        for each in COMMODITIES
        if stores[each]
    )


def cost(price: Stores) -> str:
    if amount(price) < 0:
        return QCoreApplication.translate("Colony", "Gives back {stores}").format(
            stores=stores_text(price * -1)
        )
    return stores_text(price)


def no_site(books: Books, tool: Tool) -> str:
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


def job_title(books: Books, slot: Slot) -> str:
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


def when(books: Books, slot: Slot) -> str:
    if slot.turn is None:
        return QCoreApplication.translate("Colony", "not soon")
    if slot.turn == books.view.turn:
        return QCoreApplication.translate("Colony", "next turn")
    return QCoreApplication.translate("Colony", "in {n} turns").format(n=slot.turn - books.view.turn + 1)


def hindrance(books: Books, slot: Slot) -> str:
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


def promise(books: Books, slot: Slot) -> str:
    """When a job would be ready, and why not sooner."""
    if slot.turn is None:
        told = QCoreApplication.translate("Colony", "Not ready within {n} turns. {reason}.")
        return told.format(n=HORIZON, reason=hindrance(books, slot))
    if reason := hindrance(books, slot):
        return QCoreApplication.translate("Colony", "Ready {when}. {reason}.").format(
            when=when(books, slot), reason=reason
        )
    return QCoreApplication.translate("Colony", "Ready next turn.")


def effects(books: Books, building: Building) -> dict[str, str]:
    """What it does with all its workers, as names and figures."""
    rules, level, battle = books.rules.buildings[building.kind], building.level, books.view.rules.battle
    net = yield_of(books.country, books.planned, building) - rules.uses * level
    if building.kind == "centre":
        rank = books.rules.at_level(level)
        return {
            QCoreApplication.translate("Colony", "Room for people"): number(rules.room * level),
            QCoreApplication.translate("Colony", "Reach, in squares"): number(rank.reach),
            QCoreApplication.translate("Colony", "Jobs a turn"): number(rank.jobs),
        }
    each_turn = QCoreApplication.translate("Colony", "{commodity} a turn")
    told = {
        each_turn.format(commodity=commodity_name(each)): signed(net[each])
        for each in COMMODITIES
        if net[each] > 0
    }
    if rules.uses != Stores():
        told[
            QCoreApplication.translate("Colony", "Uses {stores} a level").format(
                stores=stores_text(rules.uses)
            )
        ] = ""
    for name, figure in (
        (QCoreApplication.translate("Colony", "Room for people"), rules.room),
        (QCoreApplication.translate("Colony", "Berths for units"), rules.berths),
        (QCoreApplication.translate("Colony", "Contentment"), rules.cheer),
        (QCoreApplication.translate("Colony", "Immigrants a turn"), rules.immigrants),
        (QCoreApplication.translate("Colony", "Workers needed"), rules.workers),
    ):
        if figure:
            told[name] = number(figure * level)
    if building.kind == "fort":
        cover = min(battle.most_cover, battle.cover_a_fort_level * level)
        told[QCoreApplication.translate("Colony", "Hits stopped by the walls")] = percent(cover)
    if building.kind == "dock":
        told[QCoreApplication.translate("Colony", "Level of its ships")] = number(level)
    return told


def percent(share: int) -> str:
    return QCoreApplication.translate("Colony", "{n}%").format(n=share)
