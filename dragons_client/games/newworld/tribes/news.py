"""News of the tribes."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication

from dragons_client.games.newworld.links import ToUnit
from dragons_client.games.newworld.log.reader import Reader
from dragons_client.games.turns.entry import Entry, Weight, entry
from shared.games.newworld.tribes.events import (
    TribeConverted,
    TribeForgave,
    TribeMet,
    TurnedBack,
    VillageTaken,
)


def tribe_met(event: TribeMet, reader: Reader) -> Entry:
    if event.attitude == "hostile":
        words = QCoreApplication.translate(
            "Log", "You have met the {tribe}. *They defend their range* against all who enter."
        )
        return entry(Weight.DANGER, "village", event.area, words, tribe=event.tribe)
    words = QCoreApplication.translate("Log", "You have met *the {tribe}*, who let you pass in peace.")
    return entry(Weight.PRIZE, "village", event.area, words, tribe=event.tribe)


def turned_back(group: Sequence[TurnedBack], reader: Reader) -> Entry:
    first, words = (
        group[0],
        QCoreApplication.translate("Log", "The {tribe} *led your party out* of their range."),
    )
    if len(group) > 1:
        words = QCoreApplication.translate("Log", "The {tribe} *led {n} of your parties out* of their range.")
    link = ToUnit(first.unit, first.area)
    return entry(Weight.DANGER, "village", link, words, tribe=first.tribe, n=len(group))


def village_taken(event: VillageTaken, reader: Reader) -> Entry:
    words = QCoreApplication.translate(
        "Log", "*The village of the {tribe} has fallen*, and its people have left their range."
    )
    if event.gold:
        words += " " + QCoreApplication.translate("Log", "You take {gold} gold.")
    return entry(Weight.NEWS, "village", event.area, words, tribe=event.tribe, gold=event.gold)


def tribe_converted(event: TribeConverted, reader: Reader) -> Entry:
    words = QCoreApplication.translate("Log", "*The {tribe} have joined the church* of {colony}.")
    return entry(Weight.GAIN, "village", event.area, words, tribe=event.tribe, colony=event.colony)


def tribe_forgave(event: TribeForgave, reader: Reader) -> Entry:
    words = QCoreApplication.translate("Log", "The {tribe} *no longer hold your attack against you*.")
    return entry(Weight.NEWS, "peace", event.area, words, tribe=event.tribe)
