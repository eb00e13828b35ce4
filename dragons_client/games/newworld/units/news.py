"""News of missions. Each function tells like events in one line."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication

from dragons_client.games.interface import Span
from dragons_client.games.newworld.links import ToUnit
from dragons_client.games.newworld.log.reader import Reader
from dragons_client.games.newworld.vocabulary import refusal, units_listed
from dragons_client.games.turns.entry import Entry, Weight, entry
from shared.games.newworld.events import (
    Arrived,
    OrderFailed,
    Thwarted,
)
from shared.games.newworld.units.moves import ALL_EXPLORED


def failed(events: Sequence[OrderFailed], reader: Reader) -> Entry:
    first, units = events[0], units_listed(each.unit_kind for each in events)
    weight, words = Weight.DANGER, QCoreApplication.translate("Log", "{units} *could not go on.* {reason}")
    if first.reason == ALL_EXPLORED:
        weight, words = Weight.ROUTINE, QCoreApplication.translate("Log", "{units} found no more to explore.")
    link, reason = ToUnit(first.unit, first.area), Span(refusal(first.reason))
    return entry(weight, first.unit_kind, link, words, units=units, reason=reason)


def arrived(events: Sequence[Arrived], reader: Reader) -> Entry:
    first, units = events[0], units_listed(each.unit_kind for each in events)
    words = QCoreApplication.translate("Log", "{units} has arrived, and awaits orders.")
    if len(events) > 1:
        words = QCoreApplication.translate("Log", "{units} have arrived, and await orders.")
    return entry(Weight.ROUTINE, first.unit_kind, ToUnit(first.unit, first.area), words, units=units)


def thwarted(events: Sequence[Thwarted], reader: Reader) -> Entry:
    first, units = events[0], units_listed(each.unit_kind for each in events)
    words = QCoreApplication.translate("Log", "*{nation} barred the way* for {units}. The mission stands.")
    link = ToUnit(first.unit, first.area)
    return entry(Weight.DANGER, "shield", link, words, nation=reader.name(first.other), units=units)
