"""News of marches and discoveries. A function that takes a list tells like events in one line."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication

from dragons_client.games.interface import Span
from dragons_client.games.newworld.glory.words import abilities_listed, nation_name
from dragons_client.games.newworld.links import ToLandmark, ToUnit
from dragons_client.games.newworld.log.reader import Reader, units_listed
from dragons_client.games.newworld.vocabulary import refusal, unit_icon
from dragons_client.games.turns.entry import Entry, Weight, entry
from shared.games.newworld.events import (
    Arrived,
    ColonySighted,
    GameBegan,
    LandmarkFound,
    OrderFailed,
    Thwarted,
)
from shared.games.newworld.glory.points import with_bonus
from shared.games.newworld.units.moves import ALL_EXPLORED


def began(event: GameBegan, reader: Reader) -> Entry:
    words = QCoreApplication.translate(
        "Log", "Your ship lies off *an unknown continent*. Sail west, and find land for a colony."
    )
    charter = reader.view.charter
    if charter.abilities:
        words += " " + QCoreApplication.translate("Log", "Your nation: {nation} ({abilities}).")
    nation, abilities = nation_name(charter), abilities_listed(charter)
    return entry(Weight.PRIZE, "ship", event.area, words, nation=nation, abilities=abilities)


def failed(events: Sequence[OrderFailed], reader: Reader) -> Entry:
    first, units = events[0], units_listed(each.unit_kind for each in events)
    weight, words = Weight.DANGER, QCoreApplication.translate("Log", "{units} *could not go on.* {reason}")
    if first.reason == ALL_EXPLORED:
        weight, words = Weight.ROUTINE, QCoreApplication.translate("Log", "{units} found no more to explore.")
    link, reason = ToUnit(first.unit, first.area), Span(refusal(first.reason))
    return entry(weight, unit_icon(first.unit_kind), link, words, units=units, reason=reason)


def arrived(events: Sequence[Arrived], reader: Reader) -> Entry:
    first, units = events[0], units_listed(each.unit_kind for each in events)
    words = QCoreApplication.translate("Log", "{units} has arrived, and awaits orders.")
    if len(events) > 1:
        words = QCoreApplication.translate("Log", "{units} have arrived, and await orders.")
    return entry(
        Weight.ROUTINE, unit_icon(first.unit_kind), ToUnit(first.unit, first.area), words, units=units
    )


def thwarted(events: Sequence[Thwarted], reader: Reader) -> Entry:
    first, units = events[0], units_listed(each.unit_kind for each in events)
    words = QCoreApplication.translate("Log", "*{nation} barred the way* for {units}. The mission stands.")
    link = ToUnit(first.unit, first.area)
    return entry(Weight.DANGER, "shield", link, words, nation=reader.name(first.other), units=units)


def landmark_found(event: LandmarkFound, reader: Reader) -> Entry:
    words = {
        "river": QCoreApplication.translate(
            "Log", "You have discovered *a long river*, for {points} points."
        ),
        "peak": QCoreApplication.translate("Log", "You have discovered *a high peak*, for {points} points."),
        "lake": QCoreApplication.translate("Log", "You have discovered *a great lake*, for {points} points."),
    }[event.landmark]
    if event.may_name:
        words += " " + QCoreApplication.translate("Log", "Click to name it.")
    points = with_bonus(reader.view.charter, "exploration", event.points)
    return entry(Weight.PRIZE, event.landmark, ToLandmark(event.area), words, points=points)


def colony_sighted(event: ColonySighted, reader: Reader) -> Entry:
    words = QCoreApplication.translate("Log", "You have sighted *{colony}*, a colony of {nation}.")
    return entry(Weight.PRIZE, "eye", event.area, words, colony=event.name, nation=reader.name(event.other))
