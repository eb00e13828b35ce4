"""The things that a player is warned of, each in words, with the way there and a remedy if one is plain."""

from PySide6.QtCore import QCoreApplication

from dragons_client.games.newworld.advice.outlook import Outlook
from dragons_client.games.newworld.advice.remedies import exploring, with_building
from dragons_client.games.newworld.advice.troubles import is_discontented
from dragons_client.games.newworld.diplomacy.moves import awaits_answer
from dragons_client.games.newworld.diplomacy.royal_army import crown_concern
from dragons_client.games.newworld.links import ToColony, ToLandmark, ToUnit
from dragons_client.games.newworld.scenarios.advice import flagship_concern
from dragons_client.games.newworld.trade.advice import trade_concern
from dragons_client.games.newworld.vocabulary import landmark_title, units_listed
from dragons_client.games.turns.concern import Concern, Watch, first_few
from dragons_client.theme.wording import number, plural
from shared.games.newworld.units.edits import with_halt

_COLONY_TOPICS = {"hunger", "unrest", "queues"}


def watches() -> list[Watch]:
    return [
        Watch("enemy", "sword", QCoreApplication.translate("Concerns", "No enemy is in sight of a colony")),
        Watch("hunger", "crops", QCoreApplication.translate("Concerns", "Everyone is fed")),
        Watch("unrest", "fist", QCoreApplication.translate("Concerns", "Your people are content")),
        Watch("queues", "hammer", QCoreApplication.translate("Concerns", "No colony lacks work")),
        Watch("trade", "scales", QCoreApplication.translate("Concerns", "Nothing hinders your trade")),
        Watch("idle", "infantry", QCoreApplication.translate("Concerns", "No unit is idle")),
        Watch("landmark", "peak", QCoreApplication.translate("Concerns", "No landmark waits for a name")),
    ]


def concerns(outlook: Outlook) -> dict[str, Concern]:
    found = {
        "enemy": flagship_concern(outlook.view, outlook.plan)
        or _enemy(outlook)
        or crown_concern(outlook.view),
        "hunger": _hunger(outlook),
        "unrest": _unrest(outlook),
        "queues": _queues(outlook),
        "trade": trade_concern(outlook.view, outlook.plan),
        "idle": _halted(outlook) or _idle(outlook),
        "landmark": _landmark(outlook),
    }
    return {topic: concern for topic, concern in found.items() if concern}


def badges(outlook: Outlook, topics: set[str]) -> set[str]:
    """The keys of the tabs on which something lies idle or is going wrong."""
    needs = {
        "map": "enemy" in topics,
        "units": "idle" in topics,
        "trade": "trade" in topics,
        "colonies": bool(topics & _COLONY_TOPICS),
        "nations": awaits_answer(outlook.view, outlook.plan),
    }
    return {key for key, needed in needs.items() if needed}


def _enemy(outlook: Outlook) -> Concern | None:
    if not outlook.threatened:
        return None
    colony, enemies = outlook.threatened[0]
    headline = plural(
        len(outlook.threatened),
        QCoreApplication.translate("Concerns", "The enemy is near {colony}"),
        QCoreApplication.translate("Concerns", "The enemy is near {n} colonies"),
        colony=colony.name,
    )
    detail = QCoreApplication.translate(
        "Concerns", "Near {colony}: {units}. Soldiers in its centre and a fort help to hold it."
    )
    detail = detail.format(colony=colony.name, units=units_listed(each.kind for each in enemies))
    return Concern(headline, detail, grave=True, link=colony.area)


def _hunger(outlook: Outlook) -> Concern | None:
    hungry = [(colony, coming.accounts.unfed) for colony, coming in outlook.colonies if coming.accounts.unfed]
    if not hungry:
        return None
    worst, unfed = max(hungry, key=lambda pair: pair[1])
    headline = plural(
        len(hungry),
        QCoreApplication.translate("Concerns", "{colony} will go hungry"),
        QCoreApplication.translate("Concerns", "{n} colonies will go hungry"),
        colony=worst.name,
    )
    detail = QCoreApplication.translate(
        "Concerns", "{colony} lacks crops for {people} of its people, and the hungry leave."
    )
    remedy = with_building(outlook, [colony for colony, _ in hungry], "farm")
    detail = detail.format(colony=worst.name, people=number(unfed))
    return Concern(
        headline,
        detail,
        QCoreApplication.translate("Concerns", "Build a farm first"),
        remedy,
        grave=True,
        link=ToColony(worst.area),
    )


def _unrest(outlook: Outlook) -> Concern | None:
    rules = outlook.view.rules.colonies
    sullen = [pair for pair in outlook.colonies if is_discontented(rules, pair[0], pair[1].colony)]
    if not sullen:
        return None
    worst = min((coming.colony for _, coming in sullen), key=lambda colony: colony.contentment)
    headline = plural(
        len(sullen),
        QCoreApplication.translate("Concerns", "{colony} is discontented"),
        QCoreApplication.translate("Concerns", "{n} colonies are discontented"),
        colony=worst.name,
    )
    detail = QCoreApplication.translate(
        "Concerns", "{colony} pays and grows only {share}% as much as a content colony."
    )
    detail = detail.format(colony=worst.name, share=100 * worst.contentment // rules.contentment)
    remedy = with_building(outlook, [colony for colony, _ in sullen], "tavern")
    return Concern(
        headline,
        detail,
        QCoreApplication.translate("Concerns", "Build a tavern first"),
        remedy,
        link=ToColony(worst.area),
    )


def _queues(outlook: Outlook) -> Concern | None:
    if not (resting := outlook.resting):
        return None
    headline = plural(
        len(resting),
        QCoreApplication.translate("Concerns", "A colony is building nothing"),
        QCoreApplication.translate("Concerns", "{n} colonies are building nothing"),
    )
    detail = QCoreApplication.translate("Concerns", "With an empty queue: {colonies}").format(
        colonies=first_few([each.name for each in resting])
    )
    return Concern(headline, detail, link=ToColony(resting[0].area))


def _halted(outlook: Outlook) -> Concern | None:
    if not outlook.plan.halted:
        return None
    headline, detail = (
        QCoreApplication.translate("Concerns", "All missions are stopped"),
        QCoreApplication.translate("Concerns", "No unit moves until you start them again."),
    )
    return Concern(
        headline,
        detail,
        QCoreApplication.translate("Concerns", "Start the missions"),
        with_halt(outlook.plan, False),
    )


def _idle(outlook: Outlook) -> Concern | None:
    if not (units := outlook.idle):
        return None
    headline = plural(
        len(units),
        QCoreApplication.translate("Concerns", "A unit is idle"),
        QCoreApplication.translate("Concerns", "{n} units are idle"),
    )
    detail = QCoreApplication.translate("Concerns", "With no mission: {units}").format(
        units=units_listed(unit.kind for unit in units)
    )
    link = ToUnit(units[0].id, units[0].area)
    return Concern(
        headline,
        detail,
        QCoreApplication.translate("Concerns", "Send the scouts exploring"),
        exploring(outlook),
        link=link,
    )


def _landmark(outlook: Outlook) -> Concern | None:
    if not (marks := outlook.unnamed):
        return None
    headline = plural(
        len(marks),
        QCoreApplication.translate("Concerns", "A landmark has no name"),
        QCoreApplication.translate("Concerns", "{n} landmarks have no name"),
    )
    detail = QCoreApplication.translate("Concerns", "Yours to name, as you were there first: {landmarks}")
    return Concern(
        headline,
        detail.format(landmarks=first_few([*map(landmark_title, marks)])),
        link=ToLandmark(marks[0].area),
    )
