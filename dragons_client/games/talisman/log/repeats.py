"""Folds the routine news that several dragons bring in one month into a single line."""

from collections import defaultdict

from PySide6.QtCore import QCoreApplication, QLocale

from dragons_client.games.talisman.log.entry import Entry, Weight, entry
from shared.games.talisman.events import Clue, DragonArrived, DragonRested, Event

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
    return lines, [event for event in happened if event not in told]


def _together(event: Clue | DragonArrived | DragonRested) -> tuple[str, str] | None:
    if isinstance(event, DragonArrived):
        return "shield", translate("Log", "{dragons} have arrived, and stand guard.")
    if isinstance(event, DragonRested):
        return "moon", translate("Log", "{dragons} are rested and whole, and take up their missions.")
    return {
        "quiet": ("search", translate("Log", "{dragons} searched in vain: no part is awake and hidden.")),
        "none": ("search", translate("Log", "{dragons} searched, and sensed no part nearby.")),
    }.get(event.sign)
