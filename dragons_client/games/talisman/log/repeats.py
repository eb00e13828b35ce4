"""Folds the like news that several dragons bring in one month into a single line."""

from collections import defaultdict

from PySide6.QtCore import QCoreApplication, QLocale

from dragons_client.games.talisman.vocabulary import spell_name
from dragons_client.games.turns.entry import Entry, Weight, entry
from shared.games.talisman.events import Clue, DragonArrived, DragonRested, Event, SpellSuffered
from shared.grid.geometry import Area

translate = QCoreApplication.translate
_MOST_NAMED = 3


def folded(happened: list[Event]) -> tuple[list[Entry], list[Event]]:
    """The folded lines, and the events that are left to be told one by one."""
    groups: dict[tuple[str, str], list[Clue | DragonArrived | DragonRested]] = defaultdict(list)
    for event in happened:
        if isinstance(event, Clue | DragonArrived | DragonRested) and (wording := _together(event)):
            groups[wording].append(event)
    lines: list[Entry] = []
    told: list[Event] = []
    for (icon, words), group in groups.items():
        if len(group) > 1:
            names = QLocale().createSeparatedList([event.dragon for event in group])
            if len(group) > _MOST_NAMED:
                names = translate("Log", "{n} dragons").format(n=len(group))
            lines.append(entry(Weight.ROUTINE, icon, group[0].area, words, dragons=names))
            told += group
    for (name, _), hits in _blasts(happened).items():
        if len(hits) > 1:
            words = translate("Log", "*A rival has cast {spell}* on {target}.")
            targets = QLocale().createSeparatedList([hit.target for hit in hits])
            spell = spell_name(name)
            lines.append(entry(Weight.DANGER, "spell", hits[0].area, words, spell=spell, target=targets))
            told += hits
    return lines, [event for event in happened if event not in told]


def _blasts(happened: list[Event]) -> dict[tuple[str, Area | None], list[SpellSuffered]]:
    """What each of the rivals' spells struck, place by place."""
    blasts: dict[tuple[str, Area | None], list[SpellSuffered]] = defaultdict(list)
    for event in happened:
        if isinstance(event, SpellSuffered) and event.target:
            blasts[event.name, event.area].append(event)
    return blasts


def _together(event: Clue | DragonArrived | DragonRested) -> tuple[str, str] | None:
    if isinstance(event, DragonArrived):
        return "shield", translate("Log", "{dragons} have arrived, and stand guard.")
    if isinstance(event, DragonRested):
        return "moon", translate("Log", "{dragons} are rested and whole, and take up their missions.")
    return {
        "quiet": ("search", translate("Log", "{dragons} searched in vain: no part is awake and hidden.")),
        "none": ("search", translate("Log", "{dragons} searched, and sensed no part nearby.")),
    }.get(event.sign)
