"""What each building is for, and its figures at a level: for its card and for the encyclopedia."""

from PySide6.QtCore import QCoreApplication

from dragons_client.games.newworld.colonies.books import Tool
from dragons_client.games.newworld.vocabulary import commodity_name, percent
from dragons_client.theme.wording import number, signed
from shared.games.newworld.battle.armies import militia_of
from shared.games.newworld.colonies.colony import BuildingKind
from shared.games.newworld.colonies.stores import COMMODITIES, Stores
from shared.games.newworld.rules import Rules
from shared.translatable import QT_TRANSLATE_NOOP

_PURPOSES: dict[Tool, str] = {
    "centre": QT_TRANSLATE_NOOP("Colony", "Scores each turn, and caps all other levels."),
    "farm": QT_TRANSLATE_NOOP("Colony", "Feeds the people. Best on grass beside a river."),
    "metal_mine": QT_TRANSLATE_NOOP("Colony", "Digs metals. Best at the foot of mountains."),
    "gold_mine": QT_TRANSLATE_NOOP(
        "Colony", "Digs gold where prospectors found it. A rich find yields more."
    ),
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


def turnover(net: Stores) -> dict[str, str]:
    """What is made and used up in a turn, as names and figures. What is made comes first."""
    name = QCoreApplication.translate("Colony", "{commodity} a turn")
    changing = sorted((each for each in COMMODITIES if net[each]), key=lambda each: net[each] < 0)
    return {name.format(commodity=commodity_name(each)): signed(net[each]) for each in changing}


def effects(rules: Rules, kind: BuildingKind, level: int) -> dict[str, str]:
    """All else that it does and needs, wherever it stands, as names and figures."""
    building, battle = rules.colonies.buildings[kind], rules.battle
    figures = {
        QCoreApplication.translate("Colony", "Room for people"): building.room * level,
        QCoreApplication.translate("Colony", "Berths for units"): building.berths * level,
        QCoreApplication.translate("Colony", "Contentment"): building.cheer * level,
        QCoreApplication.translate("Colony", "Immigrants a turn"): building.immigrants * level,
        QCoreApplication.translate("Colony", "Workers needed"): building.workers * level,
    }
    if kind == "centre":
        grade, trade = rules.colonies.at_level(level), rules.trade.at_level(level)
        figures |= {
            QCoreApplication.translate("Colony", "Reach, in squares"): grade.reach,
            QCoreApplication.translate("Colony", "Jobs a turn"): grade.jobs,
            QCoreApplication.translate("Colony", "Trades a turn"): trade.operations,
            QCoreApplication.translate("Colony", "Militia"): militia_of(level, battle),
        }
    elif kind == "dock":
        figures[QCoreApplication.translate("Colony", "Level of its ships")] = level
    told = {name: number(figure) for name, figure in figures.items() if figure}
    if kind == "fort":
        cover = min(battle.most_cover, battle.cover_a_fort_level * level)
        told[QCoreApplication.translate("Colony", "Hits stopped by the walls")] = percent(cover)
    return told
