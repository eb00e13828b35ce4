"""A battle in one line. A click on it opens the report."""

from dataclasses import replace

from PySide6.QtCore import QCoreApplication, QLocale

from dragons_client.games.interface import Span, Tone
from dragons_client.games.talisman.log.reader import Reader
from dragons_client.games.turns.entry import Entry, Weight, entry
from shared.games.talisman.events import Battle

translate = QCoreApplication.translate


def battle(event: Battle, reader: Reader) -> Entry:
    told = verdict(event, reader)
    invitation = Span(translate("Log", "See the report."), Tone.NAME)
    return replace(told, spans=(*told.spans, Span(" "), invitation))


def verdict(event: Battle, reader: Reader) -> Entry:
    view = reader.view
    friends_stand = any(not view.is_hostile(seat) for seat in event.standing)
    foes_stand = any(view.is_hostile(seat) for seat in event.standing)
    weight = Weight.DANGER if not friends_stand else Weight.NEWS if foes_stand else Weight.GAIN
    rivals = dict.fromkeys(f.seat for f in event.fighters if f.seat is not None and view.is_hostile(f.seat))
    names = QLocale().createSeparatedList([reader.name(seat) for seat in rivals])
    ours = [fighter.name for fighter in event.fighters if not view.is_hostile(fighter.seat)]
    if not ours:
        words = translate("Log", "*{rivals} fought over {city},* which lay undefended.")
        return entry(Weight.DANGER, "sword", event, words, city=event.city or "", rivals=names)
    party = ours[0] if len(ours) == 1 else translate("Log", "{dragon}’s flight").format(dragon=ours[0])
    if event.city is None and not event.standing:
        words = translate("Log", "{ours} fought {rivals}, and neither side held the field.")
        return entry(Weight.NEWS, "sword", event, words, rivals=names, ours=party)
    if event.city is None:
        wordings = {
            Weight.GAIN: translate("Log", "*{ours} won a battle* against {rivals}."),
            Weight.NEWS: translate("Log", "{ours} fought {rivals} to a standstill."),
            Weight.DANGER: translate("Log", "*{ours} lost a battle* against {rivals}."),
        }
    elif _defends(event, reader):
        wordings = {
            Weight.GAIN: translate("Log", "*{city} beat off an assault* by {rivals}."),
            Weight.NEWS: translate("Log", "{city} is holding out against {rivals}."),
            Weight.DANGER: translate("Log", "*The defence of {city} was broken* by {rivals}."),
        }
    else:
        wordings = {
            Weight.GAIN: translate("Log", "*You won the battle* for {city}."),
            Weight.NEWS: translate("Log", "The battle for {city} is not yet decided."),
            Weight.DANGER: translate("Log", "*You lost the battle* for {city}."),
        }
    return entry(weight, "sword", event, wordings[weight], city=event.city or "", rivals=names, ours=party)


def _defends(event: Battle, reader: Reader) -> bool:
    return any(f.breed is None and not reader.view.is_hostile(f.seat) for f in event.fighters)
