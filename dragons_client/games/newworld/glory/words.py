"""The name, icon and description of each activity, ability and nation."""

from typing import NamedTuple

from msgspec.structs import asdict
from PySide6.QtCore import QCoreApplication

from shared.games.newworld.glory.charter import ACTIVITIES, Ability, Activity, Charter
from shared.games.newworld.glory.rules import AbilityRules
from shared.translatable import QT_TRANSLATE_NOOP


class Words(NamedTuple):
    icon: str
    title: str
    how: str = ""
    """Its fields are keys of the rule file."""
    detail: str = ""


_ACTIVITIES: dict[Activity, Words] = {
    "colonies": Words("colony", QT_TRANSLATE_NOOP("Glory", "Colonies")),
    "exploration": Words("compass", QT_TRANSLATE_NOOP("Glory", "Exploration")),
    "diplomacy": Words("scroll", QT_TRANSLATE_NOOP("Glory", "Diplomacy")),
    "combat": Words("sword", QT_TRANSLATE_NOOP("Glory", "Combat")),
}
_ABILITIES: dict[Ability, Words] = {
    "miser": Words(
        "coin",
        QT_TRANSLATE_NOOP("Glory", "Miser"),
        QT_TRANSLATE_NOOP("Glory", "A point for every {miser_gold} gold in your colonies."),
        QT_TRANSLATE_NOOP("Glory", "Spend the gold, and the points go with it."),
    ),
    "builder": Words(
        "hammer",
        QT_TRANSLATE_NOOP("Glory", "Builder"),
        QT_TRANSLATE_NOOP("Glory", "{builder_level} for each level of each building that you own."),
        QT_TRANSLATE_NOOP("Glory", "City centres count too."),
    ),
    "conqueror": Words(
        "flag",
        QT_TRANSLATE_NOOP("Glory", "Conqueror"),
        QT_TRANSLATE_NOOP("Glory", "{conqueror_level} for each level of a colony that you take."),
        QT_TRANSLATE_NOOP("Glory", "A village is of level 1. What you burn gives nothing."),
    ),
    "pacifist": Words(
        "peace",
        QT_TRANSLATE_NOOP("Glory", "Pacifist"),
        QT_TRANSLATE_NOOP("Glory", "Each turn, your colonies’ levels less your soldiers’ levels."),
        QT_TRANSLATE_NOOP("Glory", "The sum can go below zero."),
    ),
    "ally": Words(
        "people",
        QT_TRANSLATE_NOOP("Glory", "Ally"),
        QT_TRANSLATE_NOOP("Glory", "{ally_percent}% of each ally’s activity points."),
        QT_TRANSLATE_NOOP("Glory", "Your team are allies too."),
    ),
    "revolutionary": Words(
        "fist",
        QT_TRANSLATE_NOOP("Glory", "Revolutionary"),
        QT_TRANSLATE_NOOP("Glory", "{revolutionary_percent}% more activity points once you are independent."),
        QT_TRANSLATE_NOOP("Glory", "They go if the rising is put down."),
    ),
    "trader": Words(
        "scales",
        QT_TRANSLATE_NOOP("Glory", "Trader"),
        QT_TRANSLATE_NOOP("Glory", "{trader_unit} for each unit bought or sold on the market."),
        QT_TRANSLATE_NOOP("Glory", "The same goods back and forth with one player count once."),
    ),
    "missionary": Words(
        "book",
        QT_TRANSLATE_NOOP("Glory", "Missionary"),
        QT_TRANSLATE_NOOP(
            "Glory",
            "{missionary_level} for each church level, and {missionary_tribe} for each converted tribe.",
        ),
        QT_TRANSLATE_NOOP("Glory", "They last as long as the church and the tribe’s faith."),
    ),
    "trickster": Words(
        "moon",
        QT_TRANSLATE_NOOP("Glory", "Trickster"),
        QT_TRANSLATE_NOOP("Glory", "{trickster_percent}% more activity points, which rivals do not see."),
        QT_TRANSLATE_NOOP("Glory", "They count towards winning all the same."),
    ),
    "diplomat": Words(
        "crown",
        QT_TRANSLATE_NOOP("Glory", "Diplomat"),
        QT_TRANSLATE_NOOP(
            "Glory",
            "{diplomat_above} a level of standing above peace, less {diplomat_below} a level below.",
        ),
        QT_TRANSLATE_NOOP("Glory", "Each rival counts, and your team does not."),
    ),
    "pirate": Words(
        "skull",
        QT_TRANSLATE_NOOP("Glory", "Pirate"),
        QT_TRANSLATE_NOOP(
            "Glory", "A point for every {pirate_plunder} commodities taken from other players."
        ),
        QT_TRANSLATE_NOOP("Glory", "Tariffs, seized crates and a taken colony’s stores count."),
    ),
    "general": Words(
        "leader",
        QT_TRANSLATE_NOOP("Glory", "General"),
        QT_TRANSLATE_NOOP("Glory", "{general_level} for each level of a leader that you beat in battle."),
        QT_TRANSLATE_NOOP("Glory", "The leader need not fall."),
    ),
    "spy": Words(
        "eye",
        QT_TRANSLATE_NOOP("Glory", "Spy"),
        QT_TRANSLATE_NOOP(
            "Glory", "{spy_percent}% of the leader’s total, or of your activity points if you lead."
        ),
        QT_TRANSLATE_NOOP("Glory", "While another spy leads, you get nothing."),
    ),
    "colonist": Words(
        "ship",
        QT_TRANSLATE_NOOP("Glory", "Colonist"),
        QT_TRANSLATE_NOOP(
            "Glory", "{colonist_percent}% more activity points while loyal to the mother country."
        ),
        QT_TRANSLATE_NOOP("Glory", "Declare independence, and they are gone for good."),
    ),
    "gambler": Words(
        "gem",
        QT_TRANSLATE_NOOP("Glory", "Gambler"),
        QT_TRANSLATE_NOOP("Glory", "Banks {gambler_percent}% of your activity points each turn."),
        QT_TRANSLATE_NOOP("Glory", "Unless you have won by the last turn, the bank counts against you."),
    ),
}


def activity_words(activity: Activity) -> Words:
    return Words(_ACTIVITIES[activity].icon, _said(_ACTIVITIES[activity].title))


def ability_words(ability: Ability, rules: AbilityRules) -> Words:
    icon, title, how, detail = _ABILITIES[ability]
    return Words(icon, _said(title), _said(how).format(**asdict(rules)), _said(detail))


def nation_name(charter: Charter) -> str:
    return charter.name or QCoreApplication.translate("Glory", "Custom nation")


def abilities_listed(charter: Charter) -> str:
    return " · ".join(_said(_ABILITIES[each].title) for each in charter.abilities)


def bonus_text(percent: int) -> str:
    return QCoreApplication.translate("Glory", "+{percent}%").format(percent=percent)


def bonuses_listed(charter: Charter) -> str:
    raised = [each for each in ACTIVITIES if charter.bonus(each)]
    return " · ".join(f"{activity_words(each).title} {bonus_text(charter.bonus(each))}" for each in raised)


def gambler_needs() -> str:
    return QCoreApplication.translate(
        "Glory", "The Gambler needs both a last turn and a winning score. The host sets them."
    )


def _said(words: str) -> str:
    return QCoreApplication.translate("Glory", words)
